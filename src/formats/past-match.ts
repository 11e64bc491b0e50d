import * as v from 'valibot';
import { MAX_PLAYERS } from '../rules/match-limits';
import { Contestants } from './match-replay';
import { count, date, fields, figure, listOf, readShape, text } from './shape';
import type { Format } from './versions';

export const PAST_MATCH: Format = { noun: 'match', migrations: [] };

const Shape = fields({
  version: count(),
  id: text(),
  mode: text(),
  players: Contestants,
  wins: listOf(count(), MAX_PLAYERS),
  /** Null for a match that was left unfinished. */
  winner: v.nullable(count(MAX_PLAYERS - 1)),
  /** The first player's, in the round that was last reviewed. */
  accuracy: v.optional(figure),
  playedAt: date,
});

/** One line of the history. Its replay is stored apart under the same id. */
export type PastMatch = v.InferOutput<typeof Shape>;

export const checkPastMatch = (record: unknown): PastMatch => readShape(PAST_MATCH, Shape, record);
