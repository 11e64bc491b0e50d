import type { Report } from './match-reports';
import * as v from 'valibot';
import { refusal } from '../../engine/params';
import type { Script } from '../../engine/script';
import { MAX_PLAYERS, MAX_ROUNDS, WINS_PARAM } from '../../geometry/tables/match-limits';
import { count, fields, flag, listOf, paramValues, readBy, readShape, required, text } from '../reading/shape';
import type { FileFormat } from '../reading/versions';
import { Scripts } from '../ruleset/script';
import { Heard } from './match-reports';
import { MAX_SYSTEMS, type RecordedSystem, type Replay } from './replay';
import { checkReplay } from './replay-file';
import { SEATING, type Seating } from './seating';

/** Each board of each round carries all the rules, so this has room for the longest match under the largest that a room takes. Version 2 adds teams, handicaps, and the match's own list with what that heard. */
export const MATCH: FileFormat = {
  noun: 'match',
  migrations: [(match) => match],
  maxBytes: 110_000_000,
  maxValues: 18_000_000,
};

/** Who played a board. */
export interface Contestant extends Seating {
  /** Whether it is the one who kept the replay of an online match. */
  readonly isOwn?: boolean;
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
  /** The match's own list, the scripts that it takes, and what it heard in each round. Version 1 has none of these. */
  readonly systems?: readonly RecordedSystem[];
  readonly scripts?: readonly Script[];
  readonly heard?: readonly Heard[];
  readonly rounds: readonly (readonly Replay[])[];
}

export const Contestants = listOf(
  fields({ ...SEATING, isOwn: v.optional(flag), name: v.optional(text()), forfeited: v.optional(flag) }),
  MAX_PLAYERS,
);

const Shape = fields({
  format: text(),
  version: count(),
  wins: required(WINS_PARAM),
  players: Contestants,
  systems: v.optional(listOf(fields({ name: text(), params: paramValues }), MAX_SYSTEMS)),
  scripts: Scripts,
  heard: v.optional(listOf(Heard, MAX_ROUNDS)),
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
  const { heard = [] } = match;
  if (match.heard && heard.length !== rounds.length)
    throw refusal('heard', `a list of ${rounds.length}, one a round`, heard.length);
  for (const [round, { reports, untilMs }] of heard.entries()) {
    const isRight = ({ atMs, seat }: Report, at: number): boolean =>
      seat < players.length && atMs <= untilMs && atMs >= (at > 0 ? reports[at - 1].atMs : 1);
    const wrong = reports.findIndex((report, at) => !isRight(report, at));
    if (wrong >= 0)
      throw refusal(
        `heard.${round}.reports.${wrong}`,
        'of one of the seats, and in the order of time',
        reports[wrong].atMs,
      );
  }
  return match;
}
