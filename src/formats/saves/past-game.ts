import * as v from 'valibot';
import { count, date, fields, figure, flag, oneOf, readShape, text } from '../reading/shape';
import type { Format } from '../reading/versions';
import { leaderboard } from './score';

/** Version 2 adds `board`, and version 3 `grade`. */
export const PAST_GAME: Format = { noun: 'game', migrations: [(game) => ({ ...game, board: null }), (game) => game] };

export const GameShape = fields({
  id: text(),
  /** The id that it was saved under while it was unfinished. */
  saveId: v.optional(text()),
  mode: text(),
  /** The leaderboard of the rules that it was played under. Null in a game that was stored without. */
  board: v.nullable(leaderboard),
  /** `opened` is a replay that was pinned from a file or a link. Only games that were `played` are plotted. */
  kind: oneOf('played', 'practice', 'opened'),
  status: oneOf('playing', 'won', 'lost'),
  timeMs: count(),
  score: figure,
  lines: figure,
  /** The mode's main stat, if that is a text. */
  grade: v.optional(text()),
  /** Null where the mode does not count them. */
  pieces: v.nullable(count()),
  faults: v.nullable(count()),
  /** Once it has been reviewed. */
  accuracy: v.optional(figure),
  playedAt: date,
  isPinned: flag,
});

const Shape = fields({ ...GameShape.entries, version: count() });

/** One line of the history. Its replay, while that is kept, is stored apart under the same id. */
export type PastGame = v.InferOutput<typeof Shape>;

export const checkPastGame = (record: unknown): PastGame => readShape(PAST_GAME, Shape, record);
