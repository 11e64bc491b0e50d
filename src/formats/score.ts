import * as v from 'valibot';
import { MAX_PACE_POINTS } from '../components/records';
import { MAX_NAME_CODE_UNITS } from './player-name';

export const SCORE_VERSION = 1;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const ScoreSchema = v.object({
  version: v.literal(SCORE_VERSION),
  id: v.string(),
  /** The leaderboard that it belongs to. */
  board: v.string(),
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_CODE_UNITS)),
  score: v.pipe(v.number(), v.finite()),
  lines: count,
  level: count,
  timeMs: count,
  /** How the game's main figure grew, as `[timeMs, value]`. Classic keeps none. */
  pace: v.optional(
    v.pipe(v.array(v.strictTuple([count, v.pipe(v.number(), v.finite())])), v.maxLength(MAX_PACE_POINTS)),
    [],
  ),
  /** Milliseconds since 1970, within what a Date can hold. */
  playedAt: v.pipe(count, v.maxValue(8.64e15)),
});

/** One entry of a leaderboard. */
export type Score = v.InferOutput<typeof ScoreSchema>;

/** The entry in a stored record, or null if the record is damaged or from a newer release. */
export function readScore(record: unknown): Score | null {
  const result = v.safeParse(ScoreSchema, record);
  return result.success ? result.output : null;
}
