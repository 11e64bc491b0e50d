import * as v from 'valibot';
import { canonicalJson, digest } from '../../engine/digest';
import type { NumberParam } from '../../engine/params';
import { fullGoal, GOAL_DEFAULTS, isTimedGoal, type Goal } from '../../rulesets/goals';
import { between, count, fields, label, oneOf, required, text } from '../reading/shape';
import type { FileFormat } from '../reading/versions';
import { Credit } from '../ruleset/ruleset-file';

// What the levels of both games have in common.

export const LEVEL: FileFormat = { noun: 'level', migrations: [], maxBytes: 1_500_000, maxValues: 50_000 };

export const MAX_LEVEL_NAME = 40;
export const MAX_HINT = 300;

export const GOAL_NUMBERS = {
  seconds: { default: 60, min: 1, max: 3600, unit: 's' },
  score: { default: 1000, min: 1, max: 1_000_000, unit: 'points' },
  chain: { default: GOAL_DEFAULTS.chain, min: 1, max: 19 },
  lines: { default: GOAL_DEFAULTS.lines, min: 1, max: 4, unit: 'lines' },
  clears: { default: GOAL_DEFAULTS.clears, min: 2, max: 20, unit: 'pieces' },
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
  readonly credit?: Credit;
}

/** A goal of one of some kinds. The first is the default. */
export function goalOf(...kinds: [Goal['kind'], ...Goal['kind'][]]): v.GenericSchema<unknown, Goal> {
  const { seconds, score, chain, lines, clears } = GOAL_NUMBERS;
  const kind = v.optional(oneOf(...kinds), kinds[0]);
  return v.optional(
    fields({
      kind,
      seconds: between(seconds),
      score: between(score),
      chain: v.optional(required(chain)),
      lines: v.optional(required(lines)),
      spin: v.optional(oneOf('none', 'mini', 'full')),
      clears: v.optional(required(clears)),
    }),
    {},
  );
}

export const LEVEL_FIELDS = {
  format: text(),
  version: count(),
  name: v.optional(label(MAX_LEVEL_NAME), ''),
  hint: v.optional(label(MAX_HINT), ''),
  credit: v.optional(Credit),
  goal: goalOf(
    'standard',
    'time-attack',
    'beat-the-score',
    'dodge',
    'chain',
    'perfect-clear',
    'clear',
    'combo',
    'shape',
  ),
};

/** The key of a level's results. It follows what is played, so a new name keeps them and a new board does not. */
export function leaderboardKeyOf(level: LevelBase & { readonly ruleset?: object | null }): string {
  const { kind, seconds, score, chain, lines, spin, clears } = fullGoal(level.goal);
  const own: Partial<Record<string, unknown>> = { chain, 'beat-the-score': score, clear: [lines, spin], combo: clears };
  const goal = [kind, isTimedGoal(kind) && seconds, own[kind] ?? false];
  // As the first release had it, so that a later version of that format keeps the results.
  const ruleset = level.ruleset && { ...level.ruleset, version: 1 };
  return `level@${digest(canonicalJson({ ...level, format: 0, version: 0, name: 0, hint: 0, credit: undefined, goal, ruleset }))}`;
}
