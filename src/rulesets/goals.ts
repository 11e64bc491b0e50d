import type { Tuning } from './resolved-ruleset';

/** The systems of each goal that a level can have, in either game. The first verdict stands, so a win comes first. */
export const GOALS = {
  standard: ['target-goal', 'supply-limit'],
  'time-attack': ['target-goal', 'supply-limit', 'time-limit'],
  'beat-the-score': ['score-goal', 'supply-limit', 'time-limit'],
  dodge: ['dodge-goal', 'time-limit'],
  chain: ['chain-goal', 'supply-limit'],
};

export interface Goal {
  readonly kind: keyof typeof GOALS;
  /** Each of these is kept even while the kind has no use for it. */
  readonly seconds: number;
  readonly score: number;
  readonly chain?: number;
}

export const isTimedGoal = (kind: Goal['kind']): boolean => GOALS[kind].includes('time-limit');

export function tuningOfGoal({ kind, seconds, score, chain }: Goal): Tuning {
  return {
    ...(kind === 'chain' && { 'chain-goal.goalChain': chain }),
    ...(isTimedGoal(kind) && { 'time-limit.limitMs': seconds * 1000, 'time-limit.atTheLimit': 'lost' }),
    ...(kind === 'beat-the-score' && { 'score-goal.goalScore': score }),
  };
}
