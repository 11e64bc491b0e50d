import type { System } from '../../engine/system';
import dodgeGoal from '../../systems/goals/dodge-goal';
import scoreGoal from '../../systems/goals/score-goal';
import supplyLimit from '../../systems/goals/supply-limit';
import targetGoal from '../../systems/goals/target-goal';
import timeLimit from '../../systems/goals/time-limit';
import type { Rules } from './resolved-rules';

/** The systems of each goal that a level can have, in either game. The first verdict stands, so a win comes first. */
export const GOALS = {
  standard: [targetGoal, supplyLimit],
  'time-attack': [targetGoal, supplyLimit, timeLimit],
  'beat-the-score': [scoreGoal, supplyLimit, timeLimit],
  dodge: [dodgeGoal, timeLimit],
} satisfies Record<string, readonly System[]>;

export interface Goal {
  readonly kind: keyof typeof GOALS;
  /** Each of these is kept even while the kind has no use for it. */
  readonly seconds: number;
  readonly score: number;
}

export function rulesOfGoal({ kind, seconds, score }: Goal): Rules {
  return {
    ...(kind !== 'standard' && { 'time-limit.limitMs': seconds * 1000, 'time-limit.atTheLimit': 'lost' }),
    ...(kind === 'beat-the-score' && { 'score-goal.goalScore': score }),
  };
}
