import type { MatchEvent } from '../formats/online/match-log';
import { errorOfRefusal } from '../formats/online/refusals';
import {
  idOfToken,
  type JoinRequest,
  type LobbyView,
  type PageMessage,
  type StampedMessage,
} from '../formats/online/room-messages';
import { LONE_WAIT_MS, MOST_AHEAD_MS, SEND_AFTER_MS } from '../geometry/tables/online-limits';
import { loadSandbox } from '../rulesets/scripts/fetch-sandbox';
import { JoinedMatch } from '../runtime/online/joined-match';
import { RoomLink } from './room-link';

/** The server's clock is noted this often, and so many notes are kept. */
const [NOTE_EVERY_MS, NOTES_KEPT] = [900, 8];
const PUMP_EVERY_MS = 25;
/** In a match, the seat is long gone by then. */
const GIVE_UP_IN_PLAY_MS = 60_000;

export interface RoomClientOptions extends Omit<JoinRequest, 'seen'> {
  /** The address of the site, with the slash at its end. */
  readonly site: string;
  /** Called when anything has changed but the boards. */
  readonly onChange?: () => void;
  /** For what was refused, or went wrong, while the room goes on. */
  readonly onError?: (error: unknown) => void;
}

/** A member's side of a room, with no screen: its lobby, its match, and the server's clock. */
export class RoomClient {
  lobby: LobbyView | null = null;
  /** The id of this member. */
  you = -1;
  /** Its own, or that of the earlier tab whose place it has taken. */
  token: string;
  match: JoinedMatch | null = null;
  isConnected = false;
  /** Set when the room has ended for this member. */
  closedBy: unknown = null;
  private readonly options: RoomClientOptions;
  private readonly link: RoomLink;
  /** The server's clock less ours, by the message that came fastest. So ours is never ahead. */
  private clockOffsetMs = -Infinity;
  /** The same for each of the last notes. If ours has gained, the older ones would keep it ahead for good. */
  private notedOffsetsMs: number[] = [];
  private notedAtMs = -Infinity;
  private pumpedMs = 0;
  /** The parts of a log that has not all come yet. */
  private backlog: MatchEvent[] = [];
  private hasSandbox = false;
  private held: StampedMessage[] | null = null;
  private pumping?: ReturnType<typeof setInterval>;
  private onFirstWord = (): void => undefined;

  /** Resolves once the lobby is known. */
  static async join(options: RoomClientOptions): Promise<RoomClient> {
    const client = new RoomClient(options);
    await Promise.all([new Promise<void>((resolve) => (client.onFirstWord = resolve)), client.link.connect()]);
    if (client.closedBy) throw client.closedBy as Error;
    client.pumping = setInterval(() => client.pump(), PUMP_EVERY_MS);
    return client;
  }

  private constructor(options: RoomClientOptions) {
    this.options = options;
    const { site, release, room, name, earlierTokens, signed } = options;
    this.token = options.token;
    this.link = new RoomLink(site, {
      request: () => {
        const seen = this.match ? { match: this.match.terms.id, events: this.match.eventCount } : undefined;
        const where = this.lobby ? { room: this.lobby.code } : { room, earlierTokens, signed };
        return { release, name, token: this.token, ...where, seen };
      },
      patienceMs: () => (this.match?.ending === null ? GIVE_UP_IN_PLAY_MS : LONE_WAIT_MS),
      onMessage: (message) => this.hearInOrder(message),
      onConnection: (isUp) => {
        this.isConnected = isUp;
        this.match?.round?.own?.sendAgain();
        options.onChange?.();
      },
      onClosed: (error) => this.end(error),
    });
  }

  /** The time of the round in play at a time of the page's clock. It is below 0 in the countdown. */
  roundMs(atMs = performance.now()): number {
    return Math.floor(atMs + this.clockOffsetMs - (this.match?.round?.startMs ?? Infinity));
  }

  send(message: PageMessage): void {
    this.link.send(message);
  }

  /** Plays the own board up to now, and sends its moves if they are due. It needs no frames, so a hidden page keeps up. */
  pump(isLastChance = false): void {
    this.pumpedMs = performance.now();
    const { round, ending } = this.match ?? {};
    if (!round?.own || round.end || ending) return;
    const { failure } = round.own;
    round.own.advanceTo(this.roundMs());
    if (round.own.failure && !failure) this.options.onError?.(round.own.failure);
    const moves = this.isConnected && (round.own.isDue || isLastChance) && round.own.takeUnsent();
    if (moves) this.send({ type: 'moves', round: round.index, ...moves });
  }

  leave(): void {
    clearInterval(this.pumping);
    this.link.close();
  }

  /** The sandbox is fetched as soon as the rules have a script. Messages wait for it. */
  private hearInOrder(message: StampedMessage): void {
    const rules = message.type === 'match' ? message.terms : message.type === 'lobby' ? message.lobby.rules : null;
    if (rules?.scripts && !this.hasSandbox) {
      this.hasSandbox = true;
      this.held = [];
      loadSandbox().then(
        () => this.takeHeld(),
        (error: unknown) => this.end(error),
      );
    }
    if (this.held) this.held.push(message);
    else this.hear(message);
  }

  private takeHeld(): void {
    const held = this.held ?? [];
    this.held = null;
    for (const message of held) this.hear(message);
  }

  private hear(message: StampedMessage): void {
    const offsetMs = message.nowMs - performance.now();
    const isNewMatch = message.type === 'match' && message.from === 0;
    this.clockOffsetMs = Math.max(this.clockOffsetMs, offsetMs);
    if (Math.abs(message.nowMs - this.notedAtMs) >= NOTE_EVERY_MS) {
      this.notedOffsetsMs = [offsetMs, ...this.notedOffsetsMs].slice(0, NOTES_KEPT);
      this.notedAtMs = message.nowMs;
    }
    const measuredMs = Math.max(offsetMs, ...this.notedOffsetsMs);
    if (this.notedOffsetsMs.length === NOTES_KEPT && this.clockOffsetMs - measuredMs > MOST_AHEAD_MS)
      this.clockOffsetMs = measuredMs;
    if (message.type === 'refused') this.options.onError?.(errorOfRefusal(message.refusal));
    if (message.type === 'lobby' && !this.lobby)
      this.token = this.options.earlierTokens?.find((token) => idOfToken(token) === message.you) ?? this.token;
    if (message.type === 'lobby') [this.lobby, this.you] = [message.lobby, message.you];
    let taken: MatchEvent[] = [];
    try {
      if (isNewMatch) this.match = new JoinedMatch(message.terms, message.you);
      if (message.type === 'match') this.backlog = [];
      if (message.type === 'events') this.backlog.push(...message.events);
      if (message.type === 'events' && !message.hasMore) this.match?.take((taken = this.backlog.splice(0)));
      // A hidden page's timers run seldom, but its messages still come.
      if (performance.now() - this.pumpedMs > SEND_AFTER_MS) this.pump();
    } catch (error) {
      this.end(error);
    }
    const isOfBoards =
      message.type === 'events' && taken.every(({ type }) => ['moves', 'delivery', 'heard'].includes(type));
    if (message.type !== 'beat' && !isOfBoards) this.options.onChange?.();
    if (this.lobby) this.onFirstWord();
  }

  private end(error: unknown): void {
    this.leave();
    [this.closedBy, this.isConnected] = [error, false];
    this.onFirstWord();
    this.options.onChange?.();
  }
}
