// What the routes of the shared boards take and give. docs/hosting.md describes them.
import * as v from 'valibot';
import { MAX_SECRETS } from '../../geometry/tables/online-limits';
import { label, listOf, oneOf, text } from '../reading/shape';
import type { Standing } from '../replay/replay';
import { MAX_NAME_CHARACTERS } from '../saves/player-name';

export const PlayerName = v.pipe(label(MAX_NAME_CHARACTERS), v.nonEmpty('a name that can be seen'));
export const Secret = v.pipe(text(100), v.minLength(12, 'text of at least 12 characters'));

export const GameRequest = v.object({ mode: text(100) }, 'an object');

/** A ticket for each of these, for games to come. */
export const SparesRequest = v.object({ modes: listOf(text(100), 16) }, 'an object');

/** The server's word that a game with this seed may be posted, once. */
export interface Ticket {
  readonly ticket: string;
  readonly seed: number;
  /** The mode to play, which for the daily game is the day's. */
  readonly mode: string;
  /** The day in UTC on which it was dealt, and so that of its game, and how much of that day was left. */
  readonly day: string;
  readonly dayLeftMs: number;
}

const hex = (digits: number): v.GenericSchema<string> =>
  v.pipe(text(), v.regex(new RegExp(`^[\\da-f]{${digits}}$`), `${digits} hexadecimal digits`));

/** The fields by which a request shows whose it is. */
export const SIGNED = {
  name: PlayerName,
  /** Any of them proves that the name is the sender's. The first takes a name that is free. */
  secrets: v.optional(listOf(Secret, MAX_SECRETS), []),
  /** They do the same, and give no secret away. */
  proofs: v.optional(listOf(v.object({ owner: hex(64), signature: hex(128) }, 'an object'), MAX_SECRETS), []),
  /** Proofs need one, so that they are good for one request. */
  ticket: v.optional(text(100), ''),
};
export const Signed = v.object(SIGNED, 'an object');
export type Signed = v.InferOutput<typeof Signed>;

export const ScoreRequest = v.object({ ...SIGNED, ticket: text(100), replay: v.unknown() }, 'an object');
export type ScoreRequest = v.InferOutput<typeof ScoreRequest>;

export interface Ranks {
  /** Of the name's entry, which is an earlier game unless `isBest`. For the daily game, on that day. */
  readonly rank: number;
  readonly isBest: boolean;
  readonly weekRank?: number;
}

export const isDay = (text: string): boolean =>
  /^\d{4}-/.test(text) && Date.parse(text) >= 0 && new Date(text).toISOString().slice(0, 10) === text;

export const BoardQuery = v.object({
  period: v.optional(oneOf('all', 'week'), 'all'),
  /** A day of the week, or the day of the daily game. The default is today. */
  date: v.optional(v.pipe(text(), v.check(isDay, 'a date, as in 2026-12-31'))),
  after: v.optional(
    v.pipe(
      text(100),
      v.regex(/^\d{1,9}_-?\d{1,21}(\.\d+)?(e-\d+)?_\d{1,16}_[\da-f]+$/, 'the "next" of the page before'),
    ),
  ),
});
export type BoardQuery = v.InferOutput<typeof BoardQuery>;

export interface SharedEntry extends Pick<Standing, 'score' | 'timeMs' | 'lines'> {
  readonly rank: number;
  readonly name: string;
  readonly postedAt: number;
  /** The public key of the name's owner, if it has one. */
  readonly owner: string | null;
  /** Its replay is at `/api/replays/` and this. */
  readonly replay: string;
}

export interface SharedBoard {
  readonly mode: string;
  /** By the server's clock. */
  readonly today: string;
  readonly entries: readonly SharedEntry[];
  /** Give it as `after` for the following page. The last has none. */
  readonly next?: string;
}

export const LadderQuery = v.object({
  after: v.optional(v.pipe(text(), v.regex(/^\d{1,9}$/, 'the "next" of the page before')), '0'),
});

export interface Ladder {
  readonly entries: readonly (Pick<SharedEntry, 'rank' | 'name' | 'owner'> &
    Record<'rating' | 'matches' | 'wins', number>)[];
  readonly next?: string;
}

/** The file `host.json`. On a static site it has no `release`. */
export interface HostInfo {
  readonly release?: string;
}

/** A checksum of the source, which the build puts here. A match needs the same code on every side. */
export const RELEASE = String(import.meta.env.VITE_RELEASE);
