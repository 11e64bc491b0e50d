import { Client, type Room, type SeatReservation } from 'colyseus.js';
import { errorOfRefusal, refuse } from '../formats/online/refusals';
import {
  CHANNEL,
  type JoinRequest,
  type PageMessage,
  type Reservation,
  type StampedMessage,
} from '../formats/online/room-messages';
import { MAX_MESSAGE_BYTES } from '../geometry/tables/online-limits';
import { askServer, isPassing } from './ask-server';

/** The room has a word each second. After this long without a word, the connection counts as dead. */
const SILENCE_MS = 4000;
const RETRY_MS = 500;

export interface LinkListener {
  /** What to ask for, which a return must do anew. */
  readonly request: () => JoinRequest;
  /** How long to keep trying after a drop. */
  readonly patienceMs: () => number;
  readonly onMessage: (message: StampedMessage) => void;
  readonly onConnection: (isUp: boolean) => void;
  /** It is over, and will not be tried again. */
  readonly onClosed: (error: unknown) => void;
}

const decoder = new TextDecoder();
const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** A connection to a room that comes back by itself after a drop. */
export class RoomLink {
  private readonly site: string;
  private readonly listener: LinkListener;
  private room: Room | null = null;
  private isClosed = false;
  private silence?: ReturnType<typeof setTimeout>;

  constructor(site: string, listener: LinkListener) {
    this.site = site;
    this.listener = listener;
  }

  /** Throws if the room can't be joined. */
  async connect(): Promise<void> {
    const seat = await askServer<Reservation>(new URL('api/rooms', this.site), this.listener.request(), SILENCE_MS * 2);
    const joining = new Client(this.site).consumeSeatReservation(seat as unknown as SeatReservation);
    const room = await Promise.race([joining, pause(SILENCE_MS)]).catch(() => undefined);
    if (!room || this.isClosed) {
      joining.then((late) => late.leave(this.isClosed)).catch(() => undefined);
      throw refuse('unreachable');
    }
    this.room = room;
    room.onMessage(CHANNEL, (bytes: Uint8Array) => this.room === room && this.hear(bytes));
    room.onLeave(() => this.room === room && void this.reconnect());
    this.expectWord();
    this.listener.onConnection(true);
  }

  /** Without a connection, the message is lost. */
  send(message: PageMessage): void {
    const bytes = new TextEncoder().encode(JSON.stringify(message));
    if (bytes.length > MAX_MESSAGE_BYTES - 2) throw refuse('tooLarge', `${MAX_MESSAGE_BYTES / 1000} kB`);
    if (this.room?.connection.isOpen) this.room.sendBytes(CHANNEL, bytes);
  }

  /** Leaves the room for good. */
  close(): void {
    this.isClosed = true;
    this.hangUp(true);
  }

  private hear(bytes: Uint8Array): void {
    const message = JSON.parse(decoder.decode(bytes)) as StampedMessage;
    this.expectWord();
    if (message.type === 'refused' && message.isFinal) this.end(errorOfRefusal(message.refusal));
    else this.listener.onMessage(message);
  }

  private expectWord(): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => void this.reconnect(), SILENCE_MS);
  }

  private async reconnect(): Promise<void> {
    this.hangUp(false);
    this.listener.onConnection(false);
    const untilMs = Date.now() + this.listener.patienceMs();
    while (!this.isClosed) {
      try {
        await this.connect();
        return;
      } catch (error) {
        if (!isPassing(error) || Date.now() > untilMs) this.end(error);
      }
      await pause(RETRY_MS);
    }
  }

  private end(error: unknown): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.hangUp(false);
    this.listener.onClosed(error);
  }

  private hangUp(isMeant: boolean): void {
    const { room } = this;
    this.room = null;
    clearTimeout(this.silence);
    if (room?.connection.isOpen) void room.leave(isMeant);
  }
}
