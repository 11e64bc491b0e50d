import * as v from 'valibot';
import { canonicalJson, digest } from '../../engine/digest';
import type { NumberParam } from '../../engine/params';
import type { Goal } from '../../rulesets/goals';
import { between, count, fields, label, oneOf, text } from '../reading/shape';
import type { FileFormat } from '../reading/versions';

// What the levels of both games have in common.

export const LEVEL: FileFormat = { noun: 'level', migrations: [], maxBytes: 1_500_000, maxValues: 50_000 };

export const MAX_LEVEL_NAME = 40;
export const MAX_HINT = 300;

export const GOAL_NUMBERS = {
  seconds: { default: 60, min: 1, max: 3600, unit: 's' },
  score: { default: 1000, min: 1, max: 1_000_000, unit: 'points' },
} satisfies Record<string, NumberParam>;

export type GameName = 'blocks' | 'pegs';

export interface LevelBase {
  readonly format: string;
  readonly version: number;
  readonly game: GameName;
  readonly name: string;
  /** Shown before and during play. */
  readonly hint: string;
  readonly goal: Goal;
}

const GoalShape = fields({
  kind: v.optional(oneOf('standard', 'time-attack', 'beat-the-score', 'dodge'), 'standard'),
  seconds: between(GOAL_NUMBERS.seconds),
  score: between(GOAL_NUMBERS.score),
});

export const LEVEL_FIELDS = {
  format: text(),
  version: count(),
  name: v.optional(label(MAX_LEVEL_NAME), ''),
  hint: v.optional(label(MAX_HINT), ''),
  goal: v.optional(GoalShape, {}),
};

/** The key of a level's results. It follows what is played, so a new name keeps them and a new board does not. */
export function leaderboardKeyOf(level: LevelBase & { readonly ruleset?: object | null }): string {
  const { kind, seconds, score } = level.goal;
  const goal = [kind, kind !== 'standard' && seconds, kind === 'beat-the-score' && score];
  // As the first release had it, so that a later version of that format keeps the results.
  const ruleset = level.ruleset && { ...level.ruleset, version: 1 };
  return `level@${digest(canonicalJson({ ...level, format: 0, version: 0, name: 0, hint: 0, goal, ruleset }))}`;
}
