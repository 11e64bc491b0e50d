import type { MatchTerms, StopReason } from '../../formats/online/match-log';
import { refuse } from '../../formats/online/refusals';
import { SEND_AFTER_MS } from '../../geometry/tables/online-limits';
import type { Happening } from '../../runtime/online/hosted-match';
import { MAX_RULESET_MATCHES } from '../limits';
import { UNTRUSTED } from '../threads';
import { dispatchOf, MatchLog, type Dispatch } from './match-log';
import { MatchThread } from './match-thread';

/** What the built-in modes cost is known, so their matches share threads. One under a ruleset, or with bots, has its own. */
const sharedThreads: MatchThread[] = [];
let ownThreads = 0;

/** A thread stands still while its garbage is collected, and the longer, the more boards it holds. */
const MATCHES_A_THREAD = 250;

function sharedThread(): MatchThread {
  const resourceLimits = { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 24 };
  const roomy = sharedThreads.find(({ matchCount }) => matchCount < MATCHES_A_THREAD);
  return roomy ?? sharedThreads[sharedThreads.push(new MatchThread({ resourceLimits })) - 1];
}

/** A match that is played on a thread, and its log. */
export class MatchRun {
  readonly terms: MatchTerms;
  readonly log = new MatchLog();
  isOver = false;
  /** The seat that has won it, if it was played to its end. */
  winner: number | null = null;
  private readonly thread: MatchThread;
  private readonly onEvents: (dispatch: Dispatch) => void;

  constructor(terms: MatchTerms, isBuiltIn: boolean, onEvents: (dispatch: Dispatch) => void) {
    const isShared = isBuiltIn && !terms.players.some(({ bot }) => bot);
    if (!isShared && ownThreads >= MAX_RULESET_MATCHES) throw refuse('busy');
    this.terms = terms;
    this.onEvents = onEvents;
    this.thread = isShared ? sharedThread() : new MatchThread({ ...UNTRUSTED, workerData: terms }, SEND_AFTER_MS);
    if (!isShared) ownThreads++;
    this.thread.begin(terms, (dispatch) => this.append(dispatch));
  }

  tell(happening: Happening): void {
    if (!this.isOver) this.thread.tell(happening, this.terms.id);
  }

  stop(reason: StopReason): void {
    this.append(dispatchOf([{ type: 'stopped', reason }]));
  }

  private append(dispatch: Dispatch): void {
    if (this.isOver) return;
    const { events, end } = dispatch;
    this.log.add(events);
    if (end) {
      this.isOver = true;
      this.winner = end.type === 'over' ? end.winner : null;
      this.thread.end(this.terms.id);
      if (!sharedThreads.includes(this.thread)) void this.thread.stop().finally(() => ownThreads--);
    }
    this.onEvents(dispatch);
  }
}
