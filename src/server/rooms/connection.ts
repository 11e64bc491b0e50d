import { ClientState, type Client } from '@colyseus/core';
import type { MatchEvent } from '../../formats/online/match-log';
import { refusalOf, refuse, type RefusalFacts } from '../../formats/online/refusals';
import { CHANNEL, type RoomMessage } from '../../formats/online/room-messages';
import type { MatchRun } from './match-run';

const BETWEEN_PARTS_MS = 10;
export const FAREWELL_MS = 1000;

/** The way to one page, and how much of the match it has been sent. */
export class Connection {
  readonly client: Client;
  private match: MatchRun | null = null;
  private seat = -1;
  private sent = 0;
  private sentAtBeat = 0;
  private nextPart: NodeJS.Timeout | null = null;

  constructor(client: Client) {
    this.client = client;
  }

  /** Tells the page that the room is there, and sends what has waited since the beat before. */
  beat(): void {
    if (this.sent === this.sentAtBeat) this.sendEvents();
    this.sentAtBeat = this.sent;
    this.tell({ type: 'beat' });
  }

  tell(message: RoomMessage): void {
    this.client.send(CHANNEL, { ...message, nowMs: performance.now() });
  }

  refuse(error: unknown, isFinal: boolean): void {
    this.tell({ type: 'refused', refusal: refusalOf(error) ?? (refuse('fault').cause as RefusalFacts), isFinal });
    // Not at once: a page that is still joining has not been sent the reason yet.
    if (isFinal) setTimeout(() => this.client.leave(), FAREWELL_MS).unref();
  }

  /** The page has the events before `from` already. */
  follow(match: MatchRun, from: number, you: number): void {
    [this.match, this.sent] = [match, from];
    this.seat = match.terms.players.findIndex(({ id }) => id === you);
    this.tell({ type: 'match', terms: match.terms, from, you });
    this.sendEvents();
  }

  /** Sends what is new in the match. Unless `isDue`, a page's own moves wait to go with some news, which halves the messages. */
  sendEvents(isDue = true): void {
    const log = this.match?.log;
    if (!log || this.nextPart || this.sent >= log.length) return;
    const events = log.partFrom(this.sent);
    const mayWait = (event: MatchEvent): boolean =>
      event.type === 'moves'
        ? event.seat === this.seat
        : event.type === 'heard' && event.reports.every(({ pick }) => pick === undefined);
    if (!isDue && this.sent + events.length === log.length && events.every(mayWait)) return;
    this.sent += events.length;
    const hasMore = this.sent < log.length;
    this.tell({ type: 'events', events, hasMore });
    if (!hasMore) return;
    this.nextPart = setTimeout(() => {
      this.nextPart = null;
      if (this.client.state !== ClientState.LEAVING) this.sendEvents();
    }, BETWEEN_PARTS_MS);
  }
}
