import * as v from 'valibot';
import { MAX_PACE_POINTS } from '../../components/records';
import { count, date, fields, figure, flag, listOf, oneOf, readShape, text } from '../reading/shape';
import type { Format } from '../reading/versions';
import { MAX_NAME_CODE_UNITS } from './player-name';

export const SCORE: Format = { noun: 'score', migrations: [] };

/** A leaderboard, as other records refer to it. */
export const leaderboard = fields({
  key: text(),
  rankedBy: oneOf('score', 'time', 'nothing'),
  figure: v.optional(text()),
});

const points = listOf(v.strictTuple([count(), figure], 'a pair'), MAX_PACE_POINTS);

/** What a game brings to a leaderboard. */
export const ResultShape = v.object({
  /** Also that of its game and its replay. */
  id: text(),

  name: text(MAX_NAME_CODE_UNITS),
  /** Until its player has given a name, or has said that they won't. */
  isNameOwed: v.optional(flag),
  score: figure,
  lines: count(),
  level: count(),
  timeMs: count(),
  /** The mode's main stat, if that is a text. */
  grade: v.optional(text()),
  /** How the game's main figure grew, as `[timeMs, value]`. Classic keeps none. */
  pace: v.optional(points, []),
  /** Likewise for the other figures that its result plots, by name. */
  series: v.optional(v.record(v.string(), points)),
});

export type Result = v.InferOutput<typeof ResultShape>;

const Shape = v.object({
  ...ResultShape.entries,
  version: count(),
  /** The leaderboard that it belongs to. */
  board: text(),
  playedAt: date,
});

/** One entry of a leaderboard. */
export type Score = v.InferOutput<typeof Shape>;

export const checkScore = (record: unknown): Score => readShape(SCORE, Shape, record);
