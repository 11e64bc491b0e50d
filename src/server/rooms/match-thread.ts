import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import type { MatchTerms } from '../../formats/online/match-log';
import { logFault } from '../log';
import { ONE_THREAD, startThreads, stopThreads } from '../threads';
import { dispatchOf, type Dispatch } from './match-log';
import type { MatchTask } from './match-worker';

const USUAL_TICK_MS = 500;
/** Waking the thread costs as much as several moves do. */
const GATHER_MS = 12;
/** With no tick for this long, the server has stood still. */
const STALL_MS = 1500;
/** A thread that has let this many ticks go by is given up. They are counted, so that a pause of the process is not. */
const MOST_TICKS_BEHIND = 120;

/** A thread, and the matches that it plays. What happens within a few milliseconds is given to it in one go. */
export class MatchThread {
  private readonly thread: Piscina<string, [string, Dispatch][]>;
  private readonly listeners = new Map<string, (dispatch: Dispatch) => void>();
  private readonly ticker: NodeJS.Timeout;
  private readonly waiting: MatchTask[] = [];
  private unanswered = 0;
  private ticksBehind = 0;
  private lastTaskMs = performance.now();

  constructor(options: Parameters<typeof startThreads>[1], tickMs = USUAL_TICK_MS) {
    this.thread = startThreads('match-worker', { ...ONE_THREAD, ...options });
    this.ticker = setInterval(() => {
      if (this.listeners.size > 0) this.tell({ type: 'tick' });
      if (this.unanswered > 0 && ++this.ticksBehind > MOST_TICKS_BEHIND) this.fail('Its thread does not answer.');
    }, tickMs);
  }

  get matchCount(): number {
    return this.listeners.size;
  }

  begin(terms: MatchTerms, listener: (dispatch: Dispatch) => void): void {
    this.listeners.set(terms.id, listener);
    this.tell({ type: 'begin', terms, seed: randomInt(2 ** 32) }, terms.id);
    this.tell({ type: 'tick' }, terms.id);
  }

  end(id: string): void {
    this.listeners.delete(id);
    this.tell({ type: 'end' }, id);
  }

  /** To one match, or to all. */
  tell(happening: MatchTask['happening'], id?: string): void {
    const nowMs = performance.now();
    if (this.waiting.length === 0) void this.work();
    if (nowMs - this.lastTaskMs > STALL_MS) this.waiting.push({ nowMs, happening: { type: 'stall' } });
    this.waiting.push({ id, nowMs, happening });
    this.lastTaskMs = nowMs;
  }

  stop(): Promise<void> {
    clearInterval(this.ticker);
    return stopThreads(this.thread);
  }

  /** It does not wait for earlier answers, or this thread and that one would only ever take turns. */
  private async work(): Promise<void> {
    await setTimeout(GATHER_MS);
    this.unanswered++;
    try {
      const answer = await this.thread.run(JSON.stringify(this.waiting.splice(0)));
      for (const [id, dispatch] of answer) this.listeners.get(id)?.(dispatch);
    } catch (error) {
      this.fail(error);
    }
    this.unanswered--;
    this.ticksBehind = 0;
  }

  /** A thread that has died is started again, without its matches. */
  private fail(error: unknown): void {
    if (this.listeners.size > 0) logFault('matches', error);
    for (const listener of [...this.listeners.values()]) listener(dispatchOf([{ type: 'stopped', reason: 'fault' }]));
  }
}
