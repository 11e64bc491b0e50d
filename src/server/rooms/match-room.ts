import { randomInt } from 'node:crypto';
import { matchMaker, Room, type Client } from '@colyseus/core';
import { refusalOf, refuse } from '../../formats/online/refusals';
import { CHANNEL, type JoinRequest, type PageMessage } from '../../formats/online/room-messages';
import { ABSENCE_MS, CODE_ALPHABET, CODE_LENGTH } from '../../geometry/tables/online-limits';
import { logFault } from '../log';
import { Connection } from './connection';
import { Inbox } from './inbox';
import { idOfToken, Lobby } from './lobby';
import { MatchRun } from './match-run';

/** So that a page can tell a quiet room from a dead connection. */
const BEAT_MS = 1000;

export interface RoomOptions {
  /** The address that opened it. */
  readonly opener: string;
  readonly isQuick: boolean;
}

async function unusedCode(): Promise<string> {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
  return (await matchMaker.query({ roomId: code })).length > 0 ? unusedCode() : code;
}

/** A room: its members' connections, its lobby and its match. A member outlasts a connection. */
export class MatchRoom extends Room<object, Pick<RoomOptions, 'opener'>> {
  private readonly lobby = new Lobby();
  private readonly inbox = new Inbox();
  private readonly connections = new Map<number, Connection>();
  private readonly absences = new Map<number, NodeJS.Timeout>();
  /** The one in play, or else the last, for those who dropped before its end. */
  private match: MatchRun | null = null;
  private isQuick = false;

  private get isPlaying(): boolean {
    return this.match?.isOver === false;
  }

  override async onCreate({ opener, isQuick }: RoomOptions): Promise<void> {
    this.roomId = await unusedCode();
    this.isQuick = isQuick;
    this.patchRate = 0;
    await this.setMetadata({ opener });
    this.setSimulationInterval(() => this.connections.forEach((each) => each.tell({ type: 'beat' })), BEAT_MS);
    this.onMessage(CHANNEL, (client, bytes: Uint8Array) => void this.receive(client, bytes));
  }

  override onJoin(client: Client, { token, name, seen }: JoinRequest): void {
    const [id, connection] = [idOfToken(token), new Connection(client)];
    try {
      this.lobby.admit(id, name);
    } catch (error) {
      connection.refuse(error, true);
      return;
    }
    this.connections.get(id)?.refuse(refuse('elsewhere'), true);
    this.connections.set(id, connection);
    this.play(id, { type: 'return' });
    clearTimeout(this.absences.get(id));
    this.autoDispose = false;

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
    this.absences.set(
      id,
      setTimeout(() => this.remove(id), isMeant ? 0 : ABSENCE_MS),
    );
    this.showLobby();
  }

  override onBeforeShutdown(): void {
    this.connections.forEach((each) => each.refuse(refuse('closing'), true));
    super.onBeforeShutdown();
  }

  override onDispose(): void {
    this.match?.stop();
    for (const timer of this.absences.values()) clearTimeout(timer);
  }

  override onUncaughtException(error: Error): void {
    logFault(`room ${this.roomId}`, error.cause ?? error);
  }

  private async receive(client: Client, bytes: Uint8Array): Promise<void> {
    const id = this.memberOf(client);
    if (id === undefined) return;
    try {
      const message = await this.inbox.read(id, bytes);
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
    if (message.type === 'rules') this.lobby.chooseRules(message);
    if (message.type === 'role') this.lobby.change(id, { plays: message.plays });
    if (message.type === 'ready') this.lobby.change(id, { isReady: message.isReady, handling: message.handling });
    if (message.type === 'start' && this.lobby.readyPlayers.length >= 2) this.start();
    else this.showLobby();
    this.startIfAllReady();
  }

  private remove(id: number): void {
    this.play(id, { type: 'forfeit' });
    this.absences.delete(id);
    this.lobby.members.delete(id);
    this.showLobby();
    this.startIfAllReady();
    // Colyseus then closes it, unless somebody is on the way in.
    this.autoDispose = this.lobby.members.size === 0;
  }

  private startIfAllReady(): void {
    if (this.lobby.isAllReady && !this.isPlaying) this.start();
  }

  private start(): void {
    const terms = this.lobby.terms();
    this.lobby.unready();
    try {
      const match = (this.match = new MatchRun(terms, !this.lobby.rules.mode.edition, () => this.relay()));
      this.connections.forEach((each, id) => each.follow(match, 0, id));
      // A quick match takes no more strangers once it has begun.
      void this.setPrivate();
    } catch (error) {
      this.connections.forEach((each) => each.refuse(error, false));
    }
    this.showLobby();
  }

  private relay(): void {
    this.connections.forEach((each) => each.sendEvents());
    if (this.isPlaying) return;
    this.showLobby();
    this.startIfAllReady();
  }

  private showLobby(): void {
    const { roomId: code, isQuick, isPlaying } = this;
    const lobby = { ...this.lobby.view(), code, isQuick, isGathering: isQuick && !this.match, isPlaying };
    this.connections.forEach((each, you) => each.tell({ type: 'lobby', lobby, you }));
  }

  private memberOf(client: Client): number | undefined {
    return [...this.connections].find(([, connection]) => connection.client === client)?.[0];
  }

  private seatOf(id: number): number {
    return this.match?.terms.players.findIndex((player) => player.id === id) ?? -1;
  }
}
