import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import type { MatchEvent, MatchTerms } from '../../formats/online/match-log';
import { logFault } from '../log';
import { ONE_THREAD, startThreads, stopThreads } from '../threads';
import type { MatchTask } from './match-worker';

const TICK_MS = 500;
/** Waking the thread costs as much as several moves do. */
const GATHER_MS = 3;
/** With no tick for this long, the server has stood still. */
const STALL_MS = 1500;
/** A thread that has let this many ticks go by is given up. They are counted, so that a pause of the process is not. */
const MOST_TICKS_BEHIND = 120;

/** A thread, and the matches that it plays. What happens while it works is gathered, and given to it in one go. */
export class MatchThread {
  private readonly thread: Piscina<string, string>;
  private readonly listeners = new Map<string, (events: MatchEvent[]) => void>();
  private readonly ticker: NodeJS.Timeout;
  private readonly waiting: MatchTask[] = [];
  private isWorking = false;
  private ticksBehind = 0;
  private lastTaskMs = performance.now();

  constructor(options: Parameters<typeof startThreads>[1]) {
    this.thread = startThreads('match-worker', { ...ONE_THREAD, ...options });
    this.ticker = setInterval(() => {
      if (this.listeners.size > 0) this.tell({ type: 'tick' });
      if (this.isWorking && ++this.ticksBehind > MOST_TICKS_BEHIND) this.fail('Its thread does not answer.');
    }, TICK_MS);
  }

  begin(terms: MatchTerms, listener: (events: MatchEvent[]) => void): void {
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
    if (nowMs - this.lastTaskMs > STALL_MS) this.waiting.push({ nowMs, happening: { type: 'stall' } });
    this.waiting.push({ id, nowMs, happening });
    this.lastTaskMs = nowMs;
    if (!this.isWorking) void this.work();
  }

  stop(): Promise<void> {
    clearInterval(this.ticker);
    return stopThreads(this.thread);
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    while (this.waiting.length > 0) {
      await setTimeout(GATHER_MS);
      try {
        const news = JSON.parse(await this.thread.run(JSON.stringify(this.waiting.splice(0)))) as [
          string,
          MatchEvent[],
        ][];
        for (const [id, events] of news) this.listeners.get(id)?.(events);
      } catch (error) {
        this.fail(error);
      }
      this.ticksBehind = 0;
    }
    this.isWorking = false;
  }

  /** A thread that has died is started again, without its matches. */
  private fail(error: unknown): void {
    if (this.listeners.size > 0) logFault('matches', error);
    for (const listener of [...this.listeners.values()]) listener([{ type: 'stopped', reason: 'fault' }]);
  }
}
