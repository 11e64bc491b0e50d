import type { EventEmitter } from 'node:events';
import { matchMaker, Server, type ServerOptions } from '@colyseus/core';
import { refuse } from '../../formats/online/refusals';
import { NEW_ROOM, QUICK_MATCH, type JoinRequest, type Reservation } from '../../formats/online/room-messages';
import { MAX_MEMBERS } from '../../geometry/tables/online-limits';
import { MAX_ROOMS, MAX_ROOMS_AN_ADDRESS } from '../limits';
import { logFault } from '../log';
import { MatchRoom, type RoomOptions } from './match-room';
import { Sockets } from './sockets';

export interface Rooms {
  readonly reserveSeat: (request: JoinRequest, address: string) => Promise<Reservation>;
  readonly upgrade: Sockets['upgrade'];
  /** This process' counts. It throws if Redis does not answer. */
  readonly health: () => Promise<{ rooms: number; connections: number }>;
  readonly stop: () => Promise<void>;
}

const REDIS_PATIENCE_MS = 5000;

/** Colyseus reports these as errors, but they are a visitor's bad frame or broken connection. */
const VISITORS_DOING = /seat reservation expired|early_leave|Max payload size|Invalid WebSocket frame/;

/** Redis' client waits for a connection that is down, and a request must not. */
function inTime<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, REDIS_PATIENCE_MS, new Error('Redis does not answer at REDIS_URL.'));
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function overRedis(url: string): Promise<ServerOptions> {
  const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
  ]);
  const [presence, driver] = [new RedisPresence(url), new RedisDriver(url)];
  // Their connections are fields of theirs, with no option for errors.
  for (const field of [presence, driver].flatMap<Partial<EventEmitter>>(Object.values))
    field.on?.('error', (error) => logFault('Redis', String(error)));
  return { presence, driver };
}

async function checkRoomLimits(address: string): Promise<void> {
  const all = await matchMaker.query();
  if (all.filter(({ processId }) => processId === matchMaker.processId).length >= MAX_ROOMS) throw refuse('busy');
  const own = all.filter(({ metadata }) => (metadata as RoomOptions | undefined)?.opener === address);
  if (own.length >= MAX_ROOMS_AN_ADDRESS) throw refuse('tooManyRooms', String(MAX_ROOMS_AN_ADDRESS));
}

async function openRoom(request: JoinRequest, opener: string): ReturnType<typeof matchMaker.create> {
  const options = { ...request, opener, isQuick: request.room === QUICK_MATCH };
  const isAwaited = options.isQuick && (await matchMaker.query({ name: QUICK_MATCH, private: false })).length > 0;
  if (!isAwaited) await checkRoomLimits(opener);
  return options.isQuick ? matchMaker.joinOrCreate(QUICK_MATCH, options) : matchMaker.create(NEW_ROOM, options);
}

async function joinRoom(request: JoinRequest): ReturnType<typeof matchMaker.joinById> {
  const room = (await matchMaker.getRoomById(request.room)) as { clients: number } | undefined;
  if (!room) throw refuse('noSuchRoom');
  // The room counts its members itself. This is for seats that are reserved and never taken.
  if (room.clients >= MAX_MEMBERS * 2) throw refuse('roomFull');
  // Its process may have died.
  return matchMaker.joinById(request.room, request).catch(() => Promise.reject(refuse('noSuchRoom')));
}

export async function startRooms(redisUrl: string | undefined, peerAddress: string): Promise<Rooms> {
  const transport = new Sockets();
  const report = (error: unknown): void => {
    if (!VISITORS_DOING.test(String(error))) logFault('rooms', error);
  };
  const ignore = (): void => undefined;
  const logger = { error: report, warn: report, info: ignore, debug: ignore, trace: ignore };
  const shared = redisUrl ? await overRedis(redisUrl) : {};
  const server = new Server({ ...shared, transport, logger, publicAddress: peerAddress, gracefullyShutdown: false });
  for (const kind of [NEW_ROOM, QUICK_MATCH]) server.define(kind, MatchRoom);
  await inTime(matchMaker.accept());

  // One at a time, or many requests at once would all find themselves under the limit.
  let opening: Promise<unknown> = Promise.resolve();
  function openInTurn(request: JoinRequest, address: string): ReturnType<typeof openRoom> {
    const opened = opening.then(() => inTime(openRoom(request, address)));
    opening = opened.catch(ignore);
    return opened;
  }

  return {
    async reserveSeat(request, address) {
      const isNew = [NEW_ROOM, QUICK_MATCH].includes(request.room);
      const { room, sessionId } = await inTime(isNew ? openInTurn(request, address) : joinRoom(request));
      return { sessionId, room: { name: room.name, roomId: room.roomId, processId: room.processId } };
    },
    upgrade: (request, socket, head) => transport.upgrade(request, socket, head),
    async health() {
      await inTime(Promise.resolve(matchMaker.presence.exists('health')));
      const { roomCount, ccu } = matchMaker.stats.local;
      return { rooms: roomCount, connections: ccu };
    },
    stop: () => server.gracefullyShutdown(false),
  };
}
