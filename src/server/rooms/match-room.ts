import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, Room, type Client } from '@colyseus/core';
import { refusalOf, refuse } from '../../formats/online/refusals';
import { CHANNEL, idOfToken, type JoinRequest, type PageMessage } from '../../formats/online/room-messages';
import { ABSENCE_MS, CODE_ALPHABET, CODE_LENGTH, LONE_WAIT_MS } from '../../geometry/tables/online-limits';
import type { Rated } from '../boards/ratings';
import { SharedBoards } from '../boards/shared-boards';
import { logFault } from '../log';
import { Connection, FAREWELL_MS } from './connection';
import { Inbox } from './inbox';
import { Lobby } from './lobby';
import type { Dispatch } from './match-log';
import { MatchRun } from './match-run';
import type { Seeker } from './pairing';
import { QuickMatch } from './quick-match';
import { type RulesChoice, rulesOf } from './room-rules';
import { RulesReader } from './rules-reader';

/** So that a page can tell a quiet room from a dead connection. */
const BEAT_MS = 1000;

export interface RoomOptions {
  /** The address that opened it. */
  readonly opener: string;
  readonly isQuick: boolean;
  readonly rate: SharedBoards['rate'];
}

/** A request to join, with what the database has said of its name. */
export type Joiner = JoinRequest & { readonly rated?: Rated };

async function unusedCode(): Promise<string> {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
  return (await matchMaker.query({ roomId: code })).length > 0 ? unusedCode() : code;
}

/** This process' rooms. */
export const openRooms = new Set<MatchRoom>();

/** A room: its members' connections, its lobby and its match. A member outlasts a connection. */
export class MatchRoom extends Room<object, Pick<RoomOptions, 'opener'> & { seeker?: Seeker }> {
  private readonly lobby = new Lobby();
  private readonly inbox = new Inbox();
  private readonly reader = new RulesReader();
  private readonly connections = new Map<number, Connection>();
  /** How long each who is away has been so. It is counted in beats, so that a pause of the server is no absence. */
  private readonly absences = new Map<number, number>();
  /** The one in play, or else the last, for those who dropped before its end. */
  private match: MatchRun | null = null;
  private quick: QuickMatch | null = null;
  /** Set once the server is stopping. */
  private onLastRoundOver: (() => void) | null = null;

  private get isPlaying(): boolean {
    return this.match?.isOver === false;
  }

  private get isQuick(): boolean {
    return this.quick !== null;
  }

  /** Whether it is a quick match that has not begun, and so takes whoever comes. */
  private get isGathering(): boolean {
    return this.isQuick && !this.match;
  }

  override async onCreate({ opener, isQuick, rate, token, rated }: RoomOptions & Joiner): Promise<void> {
    this.roomId = await unusedCode();
    if (isQuick) this.quick = new QuickMatch(this.lobby, rate, idOfToken(token), rated);
    this.patchRate = 0;
    await this.setMetadata({ opener, seeker: this.quick?.seeker });
    this.setSimulationInterval(() => this.beat(), BEAT_MS);
    this.onMessage(CHANNEL, (client, bytes: Uint8Array) => this.receive(client, bytes));
    openRooms.add(this);
  }

  override onJoin(client: Client, request: Joiner): void {
    const { name, seen, rated } = request;
    const [id, connection] = [this.lobby.memberFor(request), new Connection(client)];
    try {
      this.lobby.admit(id, name, rated);
    } catch (error) {
      connection.refuse(error, true);
      return;
    }
    this.connections.get(id)?.refuse(refuse('elsewhere'), true);
    this.connections.set(id, connection);
    this.play(id, { type: 'return' });
    this.absences.delete(id);
    this.autoDispose = false;
    if (this.isGathering) {
      // Each page says again that it is ready, which one that has gone without a word does not.
      this.lobby.unready();
      for (const gone of this.absences.keys()) this.remove(gone);
    }

    // Before the lobby, or a page that has reloaded would take it that its match is gone.
    const { match } = this;
    const from = match && seen?.match === match.terms.id ? seen.events : 0;
    if (match && (!match.isOver || from > 0 || this.seatOf(id) >= 0)) connection.follow(match, from, id);
    this.showLobby();
    this.startIfAllReady();
  }

  override onLeave(client: Client, isMeant: boolean): void {
    const id = this.memberOf(client);
    if (id === undefined) return;
    this.connections.delete(id);
    this.lobby.change(id, { isHere: false });
    this.play(id, { type: 'drop' });
    this.absences.set(id, 0);
    if (isMeant || (this.isGathering && this.connections.size > 0)) this.remove(id);
    else this.showLobby();
  }

  /** Closes the room once the round in play is over, or at the deadline. */
  async windDown(deadline: Promise<unknown>): Promise<void> {
    const isOver = new Promise<void>((resolve) => (this.onLastRoundOver = resolve));
    if (this.isPlaying) {
      this.match?.tell({ type: 'last-round' });
      this.connections.forEach((each) => each.refuse(refuse('lastRound'), false));
      await Promise.race([isOver, deadline]);
      this.match?.stop('closing');
    }
    this.connections.forEach((each) => each.refuse(refuse('closing'), true));
    await sleep(FAREWELL_MS);
    void this.disconnect();
  }

  override onDispose(): void {
    openRooms.delete(this);
    this.match?.stop('closing');
  }

  override onUncaughtException(error: Error): void {
    logFault(`room ${this.roomId}`, error.cause ?? error);
  }

  private beat(): void {
    for (const connection of this.connections.values()) connection.beat();
    // While Redis is down there is no list to look in.
    if (this.isGathering)
      this.quick?.lookForRival(this.roomId).then(
        (isNews) => isNews && this.showLobby(),
        () => undefined,
      );
    for (const [id, awayMs] of this.absences) {
      if (this.lobby.members.size === 1 && !this.isQuick) this.lobby.change(id, { keepsRoom: true });
      this.absences.set(id, awayMs + BEAT_MS);
      if (awayMs >= (this.lobby.members.get(id)?.keepsRoom ? LONE_WAIT_MS : ABSENCE_MS)) this.remove(id);
    }
  }

  private receive(client: Client, bytes: Uint8Array): void {
    const id = this.memberOf(client);
    if (id === undefined) return;
    try {
      const message = this.inbox.read(id, bytes);
      if (message.type === 'moves' || message.type === 'forfeit') this.play(id, message);
      else this.arrange(id, message);
    } catch (error) {
      if (!refusalOf(error)) logFault(`room ${this.roomId}`, error);
      this.connections.get(id)?.refuse(error, refusalOf(error)?.code === 'flooding');
    }
  }

  private play(
    id: number,
    message: Extract<PageMessage, { type: 'moves' | 'forfeit' }> | { type: 'drop' | 'return' },
  ): void {
    const seat = this.seatOf(id);
    if (seat >= 0) this.match?.tell({ ...message, seat });
  }

  private arrange(id: number, message: PageMessage): void {
    const isHostsTurn = this.lobby.isHost(id) && !this.isPlaying && !this.isQuick;
    if ((message.type === 'rules' || message.type === 'start') && !isHostsTurn) throw refuse('notHost');
    if (message.type === 'rules')
      this.chooseRules(id, { ...message, mode: message.mode ?? this.reader.coming?.mode ?? this.lobby.rules.given });
    if (message.type === 'seat') {
      // Each may change their own seat.
      if (!isHostsTurn && (message.id !== id || this.isPlaying || this.isQuick)) throw refuse('notHost');
      this.lobby.seat(message.id, message.seating);
    }
    if (message.type === 'role') this.lobby.change(id, { plays: message.plays });
    // A page that waits for a quick match says so unasked, and may still be saying it as the match begins.
    if (message.type === 'ready' && !(this.isQuick && this.isPlaying))
      this.lobby.change(id, { isReady: message.isReady, handling: message.handling });
    if (message.type === 'start' && this.lobby.canStart) this.start();
    else this.showLobby();
    this.startIfAllReady();
  }

  private chooseRules(id: number, choice: RulesChoice): void {
    if (!('scripts' in Object(choice.mode))) {
      this.lobby.chooseRules(rulesOf(choice));
      this.reader.cancel();
      return;
    }
    void this.reader
      .read(choice)
      .then((rules) => rules && this.lobby.chooseRules(rules))
      .catch((error: unknown) => this.connections.get(id)?.refuse(error, false))
      .then(() => {
        this.showLobby();
        this.startIfAllReady();
      });
  }

  private remove(id: number): void {
    this.play(id, { type: 'forfeit' });
    this.absences.delete(id);
    this.lobby.members.delete(id);
    if (this.isGathering && this.quick?.noteSeeker()) void this.setMetadata({ seeker: this.quick.seeker });
    this.showLobby();
    this.startIfAllReady();
    // Colyseus then closes it, unless somebody is on the way in.
    this.autoDispose = this.lobby.members.size === 0;
  }

  private startIfAllReady(): void {
    if (this.lobby.isAllReady && !this.isPlaying) this.start();
  }

  private start(): void {
    if (this.onLastRoundOver ?? this.reader.coming) return;
    try {
      const match = (this.match = new MatchRun(this.lobby.terms(), this.lobby.rules.isBuiltIn, (dispatch) =>
        this.relay(dispatch),
      ));
      this.connections.forEach((each, id) => each.follow(match, 0, id));
      this.quick?.begin(match.terms);
      // A quick match takes no more strangers once it has begun.
      void this.setPrivate();
    } catch (error) {
      this.connections.forEach((each) => each.refuse(error, false));
    }
    this.lobby.unready();
    this.showLobby();
  }

  private relay(dispatch: Dispatch): void {
    this.connections.forEach((each) => each.relay(dispatch));
    if (this.isPlaying) return;
    if (this.match)
      this.quick?.end(this.match.terms, this.match.winner).then(
        () => this.showLobby(),
        (error: unknown) => logFault('ratings', error),
      );
    this.onLastRoundOver?.();
    this.showLobby();
    this.startIfAllReady();
  }

  private showLobby(): void {
    const { roomId: code, isQuick, isGathering, isPlaying } = this;
    const { hasRival = false, rated } = this.quick ?? {};
    const lobby = { ...this.lobby.view(), code, isQuick, isGathering, isPlaying, hasRival, rated };
    this.connections.forEach((each, you) => each.tell({ type: 'lobby', lobby, you }));
  }

  private memberOf(client: Client): number | undefined {
    for (const [id, connection] of this.connections) if (connection.client === client) return id;
    return undefined;
  }

  private seatOf(id: number): number {
    return this.match?.terms.players.findIndex((player) => player.id === id) ?? -1;
  }
}
