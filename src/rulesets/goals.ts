import type { Spin } from '../geometry/spins';
import type { Tuning } from './resolved-ruleset';

/** The systems of each goal that a level can have, in either game. The first verdict stands, so a win comes first. */
export const GOALS = {
  standard: ['target-goal', 'supply-limit'],
  'time-attack': ['target-goal', 'supply-limit', 'time-limit'],
  'beat-the-score': ['score-goal', 'supply-limit', 'time-limit'],
  dodge: ['dodge-goal', 'time-limit'],
  chain: ['chain-goal', 'supply-limit'],
  'perfect-clear': ['perfect-clear-goal', 'supply-limit'],
  clear: ['clear-goal', 'supply-limit'],
  combo: ['combo-goal', 'supply-limit'],
  shape: ['shape-goal', 'supply-limit', 'shape-guide'],
};

export interface Goal {
  readonly kind: keyof typeof GOALS;
  /** Each of these is kept even while the kind has no use for it. */
  readonly seconds: number;
  readonly score: number;
  readonly chain?: number;
  /** Of a clear. */
  readonly lines?: number;
  readonly spin?: Spin;
  /** Of a combo. */
  readonly clears?: number;
}

/** The values that a goal may leave out. */
export const GOAL_DEFAULTS = { chain: 4, lines: 2, spin: 'full', clears: 5 } as const;

/** What the solver looks for in a game that has no goal. */
export const PERFECT_CLEAR: Goal = { kind: 'perfect-clear', seconds: 0, score: 0 };

export const fullGoal = (goal: Goal): Required<Goal> => ({ ...GOAL_DEFAULTS, ...goal });

export const hasTargets = (kind: Goal['kind']): boolean => ['standard', 'time-attack', 'dodge'].includes(kind);

/** Whether the solver can tell if it is still to be reached. */
export const canBeDrilled = (kind: Goal['kind']): boolean => !['beat-the-score', 'dodge', 'chain'].includes(kind);

export const isTimedGoal = (kind: Goal['kind']): boolean => GOALS[kind].includes('time-limit');

export function tuningOfGoal({ kind, seconds, score, chain, lines, spin, clears }: Goal): Tuning {
  return {
    ...(kind === 'clear' && { 'clear-goal.clearLines': lines, 'clear-goal.clearSpin': spin }),
    ...(kind === 'combo' && { 'combo-goal.goalClears': clears }),
    ...(kind === 'chain' && { 'chain-goal.goalChain': chain }),
    ...(isTimedGoal(kind) && { 'time-limit.limitMs': seconds * 1000, 'time-limit.atTheLimit': 'lost' }),
    ...(kind === 'beat-the-score' && { 'score-goal.goalScore': score }),
  };
}
