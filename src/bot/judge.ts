// How much worse a move was than the best, and why.
import { weightsFor } from './evaluate';
import { reasonFor, type Reason } from './reasons';
import { routeOfMove, squaresKey } from './route';
import { search, type Effort, type Plan } from './search';
import { gridOfSituation, type Move, type Situation } from './situation';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

export interface Judgement {
  readonly grade: Grade;
  /** In the units of the weights, of which a line of attack is about 150. */
  readonly loss: number;
  /** The move that was made, with the best that could follow it. */
  readonly played: Plan;
  /** Null for a move that was the best. */
  readonly better: Plan | null;
  readonly reason: Reason | null;
}

const EFFORT: Effort = { depth: 6, width: 60, overlooksPerfectClears: true };

/** The least loss of each grade. */
const LOSSES: Record<Grade, number> = { best: 0, good: 30, inaccuracy: 250, mistake: 550, blunder: 1200 };
export const GREATEST_LOSS = 3000;

/** The search mends a hole better than a person will, so one that is made for nothing costs this much more. */
const HOLE_COST = 590;

const isHole = ({ kind }: Reason): boolean => kind === 'covers-hole' || kind === 'blocks-well';

/** In a deep dig, each row weighs so much that being one behind would be a blunder. */
const DIGGING_SHARE = 0.5;

/** The best plan whose first move keys can reach. */
export function bestPlan(situation: Situation): Plan | undefined {
  const grid = gridOfSituation(situation);
  return search(situation, EFFORT, weightsFor(situation)).find(({ moves }) => routeOfMove(grid, situation, moves[0]));
}

export function judge(situation: Situation, move: Move): Judgement {
  const grid = gridOfSituation(situation);
  const best = bestPlan(situation);
  const isSame = ({ pose, spin, lines }: Plan['moves'][number]): boolean =>
    squaresKey(grid, pose) === squaresKey(grid, move.pose) && (lines === 0 || spin === move.spin);
  // The move that was made has a whole search to itself, so any doubt is in its favour.
  const [played] = best && isSame(best.moves[0]) ? [best] : search(situation, EFFORT, weightsFor(situation), move);
  const asBest: Judgement = { grade: 'best', loss: 0, played, better: null, reason: null };
  if (!best || played === best) return asBest;

  const reason = reasonFor(situation, played, best);
  const gap = Math.min(best.value - played.value, GREATEST_LOSS) * (situation.aim === 'digging' ? DIGGING_SHARE : 1);
  // Where the best move makes a hole too, one is held against this move only if it is the worse of the two.
  const isNeedless = isHole(reason) && (gap >= LOSSES.good || !isHole(reasonFor(situation, best, best)));
  const loss = Math.round(gap + (isNeedless ? HOLE_COST : 0));
  const grade = gradeOf(loss);
  return grade === 'best' ? asBest : { grade, loss, played, better: best, reason };
}

export const gradeOf = (loss: number): Grade => GRADES.findLast((each) => loss >= LOSSES[each]) ?? 'best';

/** From 100 for no loss, to 0 for a blunder. */
export const accuracyOf = (loss: number): number => 100 * Math.max(1 - loss / LOSSES.blunder, 0);

export const isFault = (grade: Grade): boolean => grade === 'mistake' || grade === 'blunder';
