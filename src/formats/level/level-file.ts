import * as v from 'valibot';
import { count, date, fields, readBy, readShape, text } from '../reading/shape';
import type { Format } from '../reading/versions';
import { checkBlockLevel, type BlockLevel } from './block-level';
import { checkPegLevel, type PegLevel } from './peg-level';

export type Level = BlockLevel | PegLevel;

export const isDrill = (level: Level): level is BlockLevel => 'drill' in level;

/** Checks a level of either game. */
export function checkLevel(data: unknown): Level {
  const { game, items } = Object(data) as { game?: unknown; items?: unknown };
  // With a slip in `game`, the rest says which was meant, and so which error helps.
  return game === 'pegs' || items !== undefined ? checkPegLevel(data) : checkBlockLevel(data);
}

export const STORED_LEVEL: Format = { noun: 'level', migrations: [] };

const maybeLevel = v.nullable(readBy(checkLevel));

const Shape = fields({
  version: count(),
  id: text(),
  createdAt: date,
  /** Null until it is first saved. */
  saved: maybeLevel,
  /** What is in the editor, if that differs. */
  draft: maybeLevel,
});

export type StoredLevel = v.InferOutput<typeof Shape>;

export const checkStoredLevel = (record: unknown): StoredLevel => readShape(STORED_LEVEL, Shape, record);
