import { ClientState, type Client } from '@colyseus/core';
import { refusalOf, refuse, type RefusalFacts } from '../../formats/online/refusals';
import { CHANNEL, type RoomMessage } from '../../formats/online/room-messages';
import type { MatchRun } from './match-run';

/** A long match's log is sent in parts, so that a latecomer never holds up the thread. */
const [EVENTS_A_PART, BETWEEN_PARTS_MS] = [500, 25];
const FAREWELL_MS = 1000;

/** The way to one page, and how much of the match it has been sent. */
export class Connection {
  readonly client: Client;
  private match: MatchRun | null = null;
  private sent = 0;
  private nextPart: NodeJS.Timeout | null = null;

  constructor(client: Client) {
    this.client = client;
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
    this.tell({ type: 'match', terms: match.terms, from, you });
    this.sendEvents();
  }

  /** Sends what is new in the match. */
  sendEvents(): void {
    const log = this.match?.log ?? [];
    if (this.nextPart || this.sent >= log.length) return;
    const events = log.slice(this.sent, (this.sent = Math.min(this.sent + EVENTS_A_PART, log.length)));
    const hasMore = this.sent < log.length;
    this.tell({ type: 'events', events, hasMore });
    if (!hasMore) return;
    this.nextPart = setTimeout(() => {
      this.nextPart = null;
      if (this.client.state !== ClientState.LEAVING) this.sendEvents();
    }, BETWEEN_PARTS_MS);
  }
}
