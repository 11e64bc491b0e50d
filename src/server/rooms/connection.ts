import { ClientState, type Client } from '@colyseus/core';

import { refusalOf, refuse, type RefusalFacts } from '../../formats/online/refusals';
import { CHANNEL, type RoomMessage } from '../../formats/online/room-messages';
import type { Dispatch } from './match-log';
import type { MatchRun } from './match-run';

const BETWEEN_PARTS_MS = 10;
export const FAREWELL_MS = 1000;

/** The way to one page, and how much of the match it has been sent. */
export class Connection {
  readonly client: Client;
  private match: MatchRun | null = null;
  private seat = -1;
  private sent = 0;
  private isQuiet = true;
  private nextPart: NodeJS.Timeout | null = null;

  constructor(client: Client) {
    this.client = client;
  }

  /** If the page has had no word since the beat before, sends it what has waited, or else that the room is there. */
  beat(): void {
    if (this.isQuiet) this.sendEvents();
    if (this.isQuiet) this.tell({ type: 'beat' });
    this.isQuiet = true;
  }

  tell(message: RoomMessage): void {
    this.send(JSON.stringify({ ...message, nowMs: performance.now() }));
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

  /** A page's own moves wait to go with some news, which halves the messages. */
  relay({ from }: Dispatch): void {
    if (from !== null && from !== this.seat) this.sendEvents();
  }

  private send(json: string): void {
    this.client.sendBytes(CHANNEL, Buffer.from(json));
  }

  private sendEvents(): void {
    const log = this.match?.log;
    if (!log || this.nextPart || this.sent >= log.length) return;
    const events = log.partFrom(this.sent);
    this.sent += events.length;
    this.isQuiet = false;
    const hasMore = this.sent < log.length;
    this.send(`{"type":"events","events":[${events.join()}],"hasMore":${hasMore},"nowMs":${performance.now()}}`);
    if (!hasMore) return;
    this.nextPart = setTimeout(() => {
      this.nextPart = null;
      if (this.client.state !== ClientState.LEAVING) this.sendEvents();
    }, BETWEEN_PARTS_MS);
  }
}
