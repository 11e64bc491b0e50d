import * as v from 'valibot';
import { count, date, fields, flag, oneOf, paramValues, readBy, readShape, text } from '../reading/shape';
import { checkReplay } from '../replay/replay-file';
import { leaderboard } from './score';
import { EndingShape, UNFINISHED_GAME } from './unfinished-game-versions';

const Shape = fields({
  version: count(),
  id: text(),
  savedAt: date,
  /** The menu's choices, for playing again. */
  style: fields({ mode: text(), options: paramValues }),
  /** The leaderboard that it counts for, even if its ruleset has been edited since. */
  board: leaderboard,
  isPractice: flag,
  level: v.optional(fields({ game: oneOf('blocks', 'pegs'), id: text(), hint: text(5000) })),
  replay: readBy(checkReplay),
  /** For a short game that a restart has set aside: what is filed of it once another has been played. */
  ending: v.optional(EndingShape),
});

/** A game that can be continued, by playing its replay to the end. */
export type UnfinishedGame = v.InferOutput<typeof Shape>;

export const checkUnfinishedGame = (record: unknown): UnfinishedGame => readShape(UNFINISHED_GAME, Shape, record);
