import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { matchMaker, Protocol } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';
import { CHANNEL } from '../../formats/online/room-messages';
import { MAX_MESSAGE_BYTES } from '../../geometry/tables/online-limits';
import { logFault } from '../log';

/** A page that has been silent for two looks is pinged, and one that stays so is let go. */
const [LOOK_MS, MOST_SILENT_LOOKS] = [1500, 5];
/** A page that does not read what it is sent is let go, before that fills the memory. */
const MAX_UNREAD_BYTES = 32_000_000;
const POLICY_VIOLATION = 1008;

/** Colyseus believes the lengths in a frame before a room can check it, so only the frames that a page sends get there. */
function isOurs([code, type]: Uint8Array): boolean {
  const [withData, ...bare]: number[] = [Protocol.ROOM_DATA_BYTES, Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM];
  return code === withData ? type === CHANNEL : bare.includes(code);
}

/** A page's socket, which lets go of one that sends other frames, reads nothing or has gone. */
class PageSocket extends WebSocket {
  private silentLooks = 0;

  /** Colyseus' own pings go to all pages at once, which holds up a full server. */
  watch(): void {
    const looking = setInterval(() => {
      if (++this.silentLooks > MOST_SILENT_LOOKS) this.terminate();
      else if (this.silentLooks > 1) this.ping();
    }, LOOK_MS).unref();
    this.once('close', () => clearInterval(looking));
  }

  override emit(name: string | symbol, ...values: unknown[]): boolean {
    if (name === 'message' || name === 'pong') this.silentLooks = 0;
    if (this.bufferedAmount > MAX_UNREAD_BYTES) this.terminate();
    if (name !== 'message' || isOurs(values[0] as Uint8Array)) return super.emit(name, ...values);
    this.close(POLICY_VIOLATION, 'This is no message of a Cellfall page.');
    return false;
  }
}

/** Colyseus' transport without its HTTP routes, which have no limits. A page always connects to the process that served it. */
export class Sockets extends WebSocketTransport {
  private readonly passedOn = new Set<Promise<unknown>>();

  constructor() {
    super({ noServer: true, pingInterval: 0, maxPayload: MAX_MESSAGE_BYTES, WebSocket: PageSocket });
    this.wss.on('connection', (page: PageSocket) => page.watch());
  }

  /** The path is `/process/room`. For a room of another process, the connection is passed on. */
  async upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const [, processId, roomId = ''] = (request.url ?? '').split(/[/?]/);
    if (processId === matchMaker.processId) {
      this.wss.handleUpgrade(request, socket, head, (page) => this.wss.emit('connection', page, request));
      return;
    }
    const room = (await matchMaker.getRoomById(roomId)) as { processId: string; publicAddress: string } | undefined;
    if (room?.processId !== processId) {
      socket.end('HTTP/1.1 404 Not Found\r\n\r\n');
      return;
    }
    const closed = passOn(request, socket, head, room.publicAddress).finally(() => this.passedOn.delete(closed));
    this.passedOn.add(closed);
  }

  /** Their players may be in a round, with no other way to its process. */
  async passedOnHaveClosed(): Promise<void> {
    await Promise.all(this.passedOn);
  }

  override shutdown(): void {
    this.wss.close();
  }
}

/** Resolves when the connection has closed. */
function passOn(request: IncomingMessage, socket: Duplex, head: Buffer, peerAddress: string): Promise<unknown> {
  const { hostname, port } = new URL(`tcp://${peerAddress}`);
  const peer = connect({ host: hostname.replace(/[[\]]/g, ''), port: Number(port), noDelay: true });
  const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
  peer.write(`GET ${request.url ?? ''} HTTP/1.1\r\n${headers.join('')}\r\n`);
  peer.write(head);
  peer.on('error', (error) => logFault(`process at ${peerAddress}`, error));
  peer.on('close', () => socket.destroy());
  socket.on('close', () => peer.destroy());
  socket.pipe(peer).pipe(socket);
  return new Promise((resolve) => peer.on('close', resolve));
}
