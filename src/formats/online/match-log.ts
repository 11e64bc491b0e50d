// An online match is a list of events that only the server writes. Whoever has the list can play every board.
import type { Handling } from '../../components/handling';
import type { RoundEnd } from '../../components/match';
import type { Well } from '../../components/resources';
import type { Script } from '../../engine/script';
import type { Contestant } from '../replay/match-replay';
import { Heard } from '../replay/match-reports';
import type { RecordedSystem } from '../replay/replay';

export type TimedInput = [timeMs: number, action: string, value: number];

/** What was pressed on a board from where it last was, up to but not at `untilMs`. */
export interface Moves {
  readonly inputs: TimedInput[];
  readonly untilMs: number;
}

/** A page says that moves are quiet if it sees no attack and no end come of them. The server then need not play them at once. */
export type SentMoves = Moves & { readonly isQuiet?: boolean };

/** It becomes an input of a board at `atMs`. Garbage may be cancelled by an attack of that board's own before then. */
export type Delivery = ({ readonly lines: number } | { readonly item: string }) & { readonly atMs: number };

export interface OnlinePlayer extends Contestant {
  /** That of the room's member. */
  readonly id: number;
  readonly handling: Handling;
}

/** How a match begins. */
export interface MatchTerms {
  readonly id: string;
  readonly mode: string;
  readonly well: Well;
  readonly systems: readonly RecordedSystem[];
  readonly matchSystems: readonly RecordedSystem[];
  /** Of both lists. */
  readonly scripts?: readonly Script[];
  readonly wins: number;
  readonly players: readonly OnlinePlayer[];
}

/** `startMs` is by the server's clock, and every other time by the round's. `hashes` are of the boards before the cut. */
export type MatchEvent =
  | { readonly type: 'round'; readonly seed: number; readonly startMs: number }
  | ({ readonly type: 'moves'; readonly seat: number } & Moves)
  | ({ readonly type: 'delivery'; readonly seat: number } & Delivery)
  | ({ readonly type: 'heard' } & Heard)
  | { readonly type: 'forfeit'; readonly seat: number }
  | ({ readonly type: 'round-over'; readonly hashes: readonly string[] } & RoundEnd)
  | { readonly type: 'over'; readonly winner: number | null }
  | { readonly type: 'stopped'; readonly reason: StopReason };

export type StopReason = 'deserted' | 'tooHeavy' | 'tooLong' | 'closing' | 'script' | 'fault';
