import type { MatchEvent, MatchTerms, StopReason } from '../../formats/online/match-log';
import { refuse } from '../../formats/online/refusals';
import { SEND_AFTER_MS } from '../../geometry/tables/online-limits';
import type { Happening } from '../../runtime/online/hosted-match';
import { MAX_RULESET_MATCHES } from '../limits';
import { UNTRUSTED } from '../threads';
import { MatchLog } from './match-log';
import { MatchThread } from './match-thread';

/** What the built-in modes cost is known, so their matches share a thread. One under a ruleset, or with bots, has its own. */
let sharedThread: MatchThread | null = null;
let ownThreads = 0;

/** A match that is played on a thread, and its log. */
export class MatchRun {
  readonly terms: MatchTerms;
  readonly log = new MatchLog();
  isOver = false;
  /** The seat that has won it, if it was played to its end. */
  winner: number | null = null;
  private readonly thread: MatchThread;
  private readonly onEvents: () => void;

  constructor(terms: MatchTerms, isBuiltIn: boolean, onEvents: () => void) {
    const isShared = isBuiltIn && !terms.players.some(({ bot }) => bot);
    if (!isShared && ownThreads >= MAX_RULESET_MATCHES) throw refuse('busy');
    this.terms = terms;
    this.onEvents = onEvents;
    this.thread = isShared
      ? (sharedThread ??= new MatchThread({ resourceLimits: { maxOldGenerationSizeMb: 1024 } }))
      : new MatchThread({ ...UNTRUSTED, workerData: terms }, SEND_AFTER_MS);
    if (!isShared) ownThreads++;
    this.thread.begin(terms, (events) => this.append(events));
  }

  tell(happening: Happening): void {
    if (!this.isOver) this.thread.tell(happening, this.terms.id);
  }

  stop(reason: StopReason): void {
    this.append([{ type: 'stopped', reason }]);
  }

  private append(events: MatchEvent[]): void {
    if (this.isOver) return;
    this.log.add(events);
    if (events.some(({ type }) => type === 'over' || type === 'stopped')) {
      this.isOver = true;
      this.winner = events.find((event) => event.type === 'over')?.winner ?? null;
      this.thread.end(this.terms.id);
      if (this.thread !== sharedThread) void this.thread.stop().finally(() => ownThreads--);
    }
    this.onEvents();
  }
}
