import { randomInt } from 'node:crypto';
import type { Piscina } from 'piscina';
import type { MatchEvent, MatchTerms, StopReason } from '../../formats/online/match-log';
import { refuse } from '../../formats/online/refusals';
import { MAX_RULESET_MATCHES, RULESET_PATIENCE_MS } from '../limits';
import { logFault } from '../log';
import { ONE_THREAD, startThreads, stopThreads, UNTRUSTED } from '../threads';
import type { MatchTask } from './match-worker';

type Thread = Piscina<MatchTask, MatchEvent[]>;

const TICK_MS = 200;

/** What the built-in modes cost is known, so their matches share a thread. One under a ruleset has its own. */
let sharedThread: Thread | null = null;
let ownThreads = 0;

/** A match that is played on a thread, and its log. */
export class MatchRun {
  readonly terms: MatchTerms;
  readonly log: MatchEvent[] = [];
  isOver = false;
  private readonly thread: Thread;
  private readonly onEvents: () => void;
  private readonly ticker: NodeJS.Timeout;
  /** When the last task that has been answered was given. */
  private answeredMs = performance.now();

  constructor(terms: MatchTerms, isBuiltIn: boolean, onEvents: () => void) {
    if (!isBuiltIn && ownThreads >= MAX_RULESET_MATCHES) throw refuse('busy');
    this.terms = terms;
    this.onEvents = onEvents;
    this.thread = isBuiltIn
      ? (sharedThread ??= startThreads('match-worker', {
          ...ONE_THREAD,
          resourceLimits: { maxOldGenerationSizeMb: 1024 },
        }))
      : startThreads('match-worker', { ...ONE_THREAD, ...UNTRUSTED });
    if (!isBuiltIn) ownThreads++;
    this.ticker = setInterval(() => {
      if (isBuiltIn || performance.now() - this.answeredMs < RULESET_PATIENCE_MS) this.tell({ type: 'tick' });
      else this.fail('tooHeavy', 'Its rules can’t be played in real time.');
    }, TICK_MS);
    this.tell({ type: 'begin', terms, seed: randomInt(2 ** 32) });
    this.tell({ type: 'tick' });
  }

  tell(happening: MatchTask['happening']): void {
    if (this.isOver) return;
    const nowMs = performance.now();
    this.thread
      .run({ id: this.terms.id, nowMs, happening })
      .then((events) => {
        this.answeredMs = nowMs;
        this.append(events);
      })
      .catch((error: unknown) => this.fail('fault', error));
  }

  stop(): void {
    if (this.isOver) return;
    if (this.thread === sharedThread) this.tell({ type: 'end' });
    else void stopThreads(this.thread).finally(() => ownThreads--);
    clearInterval(this.ticker);
    this.isOver = true;
  }

  private fail(reason: StopReason, error: unknown): void {
    if (!this.isOver) logFault(`match ${this.terms.id}`, error);
    this.append([{ type: 'stopped', reason }]);
  }

  private append(events: MatchEvent[]): void {
    if (this.isOver || events.length === 0) return;
    this.log.push(...events);
    if (events.some(({ type }) => type === 'over' || type === 'stopped')) this.stop();
    this.onEvents();
  }
}
