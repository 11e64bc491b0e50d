import { errorWithFacts, quote, wordAllowed, type Allowed } from '../../engine/params';
import type { PATTERN_FAULTS } from '../../pieces/pattern';
import type { MediaProblems } from '../saves/media-limits';
import type { BoardProblems } from '../typed-board/board-problems';

/** The kinds of thing that are read. */
export type Noun =
  'ruleset' | 'replay' | 'match' | 'backup' | 'score' | 'setting' | 'game' | 'level' | 'file' | 'request';

const size = (bytes: number): string => (bytes >= 1e6 ? `${bytes / 1e6} MB` : `${bytes / 1e3} kB`);

/** As `1:02.345`. */
export function clockTime(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(3).padStart(6, '0')}`;
}

/** Why something can't be read, in English. */
const PROBLEMS = {
  empty: () => 'The file is empty.',
  notUtf8: () =>
    'This is not text in UTF-8: it has a NUL, or bytes that are no characters. If it is a text file, save it again with the encoding UTF-8.',
  notJson: (detail: string) => `This is not valid JSON; it may be cut off or mistyped. (${detail})`,
  notOurs: (noun: Noun) =>
    noun === 'file'
      ? 'This is not a Cellfall file.'
      : `This is not a Cellfall ${noun}: it lacks "format": "cellfall-${noun}".`,
  otherKind: (noun: Noun, format: string) => `This is not a Cellfall ${noun}: its format is ${quote(format)}.`,
  newer: (noun: Noun, version: number, known: number) =>
    `This ${noun} is from a newer Cellfall: its version is ${version}, and this one reads ${known}.`,
  unknownSystem: (noun: Noun, name: string) =>
    `This ${noun} uses the system ${quote(name)}, which this copy of Cellfall does not have.`,
  unknownMode: (name: string, known: readonly string[]) =>
    `base must be one of ${known.map(quote).join(', ')}; got ${quote(name)}.`,
  tooLarge: (noun: Noun, bytes: number) => `This is too large for a ${noun}: the limit is ${size(bytes)}.`,
  tooDeep: (levels: number) => `This is nested too deeply: the limit is ${levels} levels.`,
  tooManyValues: (noun: Noun, values: number) => `This has too many values for a ${noun}: the limit is ${values}.`,
  tooLong: (hours: number) => `This game is too long for a replay: the limit is ${hours} hours.`,
  tooManyInputs: (inAll: number, atOnce: number) =>
    `This replay has too many inputs: the limits are ${inAll} in all, and ${atOnce} in one millisecond.`,
  notALink: (noun: Noun) => `This is not a link to a ${noun}: it has no “#${noun}=”.`,
  damagedLink: () => 'This link is cut off or damaged. Ask for it again, and copy the whole of it.',
  missingField: (path: string) => `${quote(path)} is missing.`,
  extraField: (path: string, noun: Noun) => `${quote(path)} is not a field of a ${noun}.`,
  badField: (path: string, allowed: Allowed, got: Allowed) =>
    `${quote(path)} must be ${wordAllowed(allowed)}; got ${wordAllowed(got)}.`,
  tooManyRows: (rows: number, most: number) => `This board has ${rows} rows: the limit is ${most}.`,
  listedTwice: (name: string) => `The system ${quote(name)} is listed twice; each may run once.`,
  badRecord: (key: string, store: string, reason: { message: string; key?: string; facts?: unknown[] }) =>
    `The record ${quote(key)} in ${store}: ${reason.message}`,

  oneTeam: () => 'A match needs two sides, but all of its players are in one team.',
  tooHardToSolve: () => 'The search has reached its limit with no answer. Fill more of the board.',
  tooManyQueues: (pieces: number, most: number) =>
    `With ${pieces} pieces to place, the solver takes at most ${most.toLocaleString('en')} different queue${most === 1 ? '' : 's'}. Fill more of the board, or narrow the pattern.`,
  beyondTheSolver: () => 'The solver takes the seven usual pieces, in at most 6 rows of at most 10 columns.',
  unevenBoard: (lines: number, empty: number) =>
    `Its ${lines} rows have ${empty} empty squares, which no number of pieces fills.`,
  queueTooShort: (needed: number, length: number) =>
    `This board takes ${needed} pieces, but the queue has only ${length}.`,
  noReviewOfPegs: () => "The bot can't judge a game of Pegs.",
  mismatch: (timeMs: number) => `At ${clockTime(timeMs)} the game differs from the one that was recorded.`,
};

/** With those that the layers below word by themselves. */
export type Problems = Omit<typeof PROBLEMS, 'notJson'> &
  BoardProblems &
  MediaProblems & {
    notJson: (detail: string, line?: number) => string;
    badValue: (name: string, allowed: Allowed, got: Allowed) => string;
    unknownChoice: (name: string, allowed: Allowed, got: Allowed) => string;
    takenName: (name: string) => string;
    badPattern: (fault: keyof typeof PATTERN_FAULTS, ...facts: unknown[]) => string;
    needsSandbox: (name: string) => string;
    emptyPiece: (letter: string) => string;
    letterIsColor: (letter: string) => string;
    needsColors: (letter: string) => string;
    pieceTooLarge: (letter: string, most: number) => string;
    sameLetter: (letter: string) => string;
    sameShape: (letter: string, other: string) => string;
    unknownKey: (name: string, key: string, known: readonly string[], nearest?: string) => string;
    pieceTooWide: (letter: string, needed: number, width: number) => string;
  };

/** The `cause` of a reader's error: plain data, from which a screen can word it in another language. */
export type Problem = { [Key in keyof Problems]: { key: Key; facts: Parameters<Problems[Key]> } }[keyof Problems];

export function problem<Key extends keyof typeof PROBLEMS>(key: Key, ...facts: Parameters<Problems[Key]>): Error {
  const describe = PROBLEMS[key] as (...facts: unknown[]) => string;
  return errorWithFacts(describe(...facts), key, ...facts);
}

export function problemOf(error: unknown): Problem | null {
  const { cause } = Object(error) as { cause?: Partial<Problem> | null };
  return cause?.key ? (cause as Problem) : null;
}

/** Whether the data may be sound, and only need another copy of Cellfall. Such data is never touched. */
export function isForAnotherCopy(error: unknown): boolean {
  const keys = ['newer', 'unknownSystem', 'unknownMode', 'unknownChoice', 'needsSandbox', 'script'];
  return keys.includes(problemOf(error)?.key ?? '');
}
