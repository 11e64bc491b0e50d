import * as v from 'valibot';
import { refusal } from '../../engine/params';
import { LEVEL_PARAM, MAX_PLAYERS, MAX_ROUNDS, WINS_PARAM } from '../../geometry/tables/match-limits';
import { count, fields, flag, listOf, paramValues, readBy, readShape, required, text } from '../reading/shape';
import type { FileFormat } from '../reading/versions';
import { MAX_SYSTEMS, type RecordedSystem, type Replay } from './replay';
import { checkReplay } from './replay-file';

/** Each board of each round carries all the rules, so this has room for the longest match under the largest that a room takes. Version 2 adds `systems`. */
export const MATCH: FileFormat = {
  noun: 'match',
  migrations: [(match) => match],
  maxBytes: 110_000_000,
  maxValues: 18_000_000,
};

/** Who played a board: one of our bots, by its level, or else a person or another program. */
export interface Contestant {
  readonly bot?: number;
  readonly name?: string;
  /** Whether they left an online match before its end, or forfeited a duel. */
  readonly forfeited?: boolean;
}

/** A recorded match, as JSON-safe data. Each round has a replay for each player, which also plays alone. */
export interface MatchReplay {
  readonly format: string;
  readonly version: number;
  /** How many rounds win it. */
  readonly wins: number;
  readonly players: readonly Contestant[];
  /** The match's own list, unless it is the usual one. */
  readonly systems?: readonly RecordedSystem[];
  readonly rounds: readonly (readonly Replay[])[];
}

export const Contestants = listOf(
  fields({ bot: v.optional(required(LEVEL_PARAM)), name: v.optional(text()), forfeited: v.optional(flag) }),
  MAX_PLAYERS,
);

const Shape = fields({
  format: text(),
  version: count(),
  wins: required(WINS_PARAM),
  players: Contestants,
  systems: v.optional(listOf(fields({ name: text(), params: paramValues }), MAX_SYSTEMS)),
  rounds: listOf(listOf(readBy(checkBoard), MAX_PLAYERS), MAX_ROUNDS),
});

function checkBoard(data: unknown): Replay {
  const replay = checkReplay(data);
  if ('level' in replay) throw refusal('A board of a match', 'a replay of falling blocks', 'Pegs');
  return replay;
}

export function checkMatchReplay(data: unknown): MatchReplay {
  const match = readShape<MatchReplay>(MATCH, Shape, data);
  const { players, rounds } = match;
  if (players.length < 2) throw refusal('players', 'a list of at least 2', players.length);
  if (rounds.length === 0) throw refusal('rounds', 'a list of at least 1', 0);
  for (const [index, { length }] of rounds.entries())
    if (length !== players.length) throw refusal(`rounds.${index}`, `${players.length} replays, one a player`, length);
  return match;
}
