import * as v from 'valibot';
import { MAX_PLAYERS } from '../../geometry/tables/match-limits';
import { count, date, fields, figure, flag, listOf, readShape, text } from '../reading/shape';
import type { Format } from '../reading/versions';
import { Contestants } from '../replay/match-replay';

/** Version 2 adds `isOpen`, teams and handicaps. */
export const PAST_MATCH: Format = { noun: 'match', migrations: [(match) => match] };

const Shape = fields({
  version: count(),
  id: text(),
  mode: text(),
  players: Contestants,
  wins: listOf(count(), MAX_PLAYERS),
  /** Null for a match that was left unfinished. */
  winner: v.nullable(count(MAX_PLAYERS - 1)),
  /** The player's own, in the round that was last reviewed. */
  accuracy: v.optional(figure),
  /** Whether the menu offers to continue it. */
  isOpen: v.optional(flag),
  playedAt: date,
});

/** One line of the history. Its replay is stored apart under the same id. */
export type PastMatch = v.InferOutput<typeof Shape>;

export const checkPastMatch = (record: unknown): PastMatch => readShape(PAST_MATCH, Shape, record);
