import * as v from 'valibot';
import { FASTEST_LEVEL } from '../rules/gravity-table';
import { checkReplay } from './replay-file';
import { leaderboard } from './score';
import { count, date, fields, flag, oneOf, readShape, text } from './shape';
import type { Format } from './versions';

export const UNFINISHED_GAME: Format = { noun: 'game', migrations: [] };

const Shape = fields({
  version: count(),
  id: text(),
  savedAt: date,
  /** The menu's choices, for playing again. */
  style: fields({
    mode: text(),
    drops: oneOf('both', 'hard', 'soft'),
    preview: flag,
    startLevel: v.pipe(count(FASTEST_LEVEL), v.minValue(1, 'at least 1')),
  }),
  /** The leaderboard that it counts for, even if its ruleset has been edited since. */
  board: leaderboard,
  isPractice: flag,
  level: v.optional(fields({ game: oneOf('blocks', 'pegs'), id: text(), hint: text(5000) })),
  replay: v.pipe(v.unknown(), v.transform(checkReplay)),
});

/** A game that can be continued, by playing its replay to the end. */
export type UnfinishedGame = v.InferOutput<typeof Shape>;

export const checkUnfinishedGame = (record: unknown): UnfinishedGame => readShape(UNFINISHED_GAME, Shape, record);
