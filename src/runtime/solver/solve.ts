import type { Mobility } from '../../bot/situation';
import { findRate, type Rate, type RateQuestion } from '../../bot/solver/rate';
import { Well } from '../../components/resources';
import { checkKeys, checkParam, refusal } from '../../engine/params';
import { beginningsOf, readPattern } from '../../pieces/pattern';
import { resolveWell } from '../../rulesets/resolve-well';

const MOST_LISTED = 1_000_000;
/** It lets other work run after so many queues. */
const QUEUES_A_TURN = 1000;

/** Every queue of a pattern, once. */
export function expandPattern(text: string): string[] {
  const pattern = readPattern(text);
  if (pattern.count > MOST_LISTED)
    throw new Error(
      `This pattern has ${pattern.count.toLocaleString('en')} queues: at most ${MOST_LISTED.toLocaleString('en')} can be listed.`,
    );
  return beginningsOf(pattern, Infinity).map(({ pieces }) => pieces);
}

export interface RateOptions {
  /** Top row first: `.` is empty. */
  readonly board: readonly string[];
  readonly pattern: string;
  /** The rows to clear, from 1 to 6. The default is the most up to 4 that the pattern has pieces for, or else the fewest. */
  readonly lines?: number;
  /** The default is `'srs'`, with hold and without half turns. */
  readonly rotation?: string;
  readonly hold?: boolean;
  readonly halfTurns?: boolean;
  /** Is told the share that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  readonly signal?: { throwIfAborted: () => void };
}

/** @internal */
export const rowsOfBoard = (board: readonly string[]): number[] =>
  board
    .toReversed()
    .map((row) => Array.from(row).reduce((bits, square, x) => (/[._]/.test(square) ? bits : bits | (1 << x)), 0));

function questionOf(options: RateOptions): RateQuestion {
  checkKeys('perfectClearRate', options, [
    'board',
    'pattern',
    'lines',
    'rotation',
    'hold',
    'halfTurns',
    'onProgress',
    'signal',
  ]);
  const { board, pattern, lines, rotation, hold = true, halfTurns = false } = options;
  if (!Array.isArray(board)) throw refusal('board', 'a list of rows, top row first', board);
  const rows = board as readonly string[];
  const width = typeof rows[0] === 'string' ? rows[0].length : Well.create().width;
  for (const [index, row] of rows.entries())
    if (typeof row !== 'string' || row.length !== width || /[^._a-z]/i.test(row))
      throw refusal(`board[${index}]`, `${width} squares, each a "." or a letter`, row);
  for (const [name, value] of Object.entries({ hold, halfTurns })) checkParam(name, { default: true }, value);
  const mobility: Mobility = { turns: halfTurns ? [1, 2, 3] : [1, 3], tucks: true, sinks: false, spinners: 'none' };
  return {
    well: resolveWell({ width, rotation }, 'options'),
    mobility,
    rows: rowsOfBoard(rows),
    pattern,
    lines,
    mayHold: hold,
  };
}

/** @internal */
export async function rateOf(
  question: RateQuestion,
  { onProgress, signal }: Pick<RateOptions, 'onProgress' | 'signal'>,
): Promise<Rate> {
  const search = findRate(question);
  for (let tried = 0; ; tried++) {
    signal?.throwIfAborted();
    const step = search.next();
    if (step.done) return step.value;
    // A few queues are each a long search.
    if (tried % QUEUES_A_TURN !== QUEUES_A_TURN - 1 && step.value < (tried + 1) / 100) continue;
    onProgress?.(step.value);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** @internal */
export const fullRateOf = async (options: RateOptions): Promise<Rate> => rateOf(questionOf(options), options);

/** How many of a pattern's queues can clear a board, by places that keys can reach. */
export async function perfectClearRate(options: RateOptions): Promise<{ queues: number; solved: number }> {
  const { queues, solved } = await fullRateOf(options);
  return { queues, solved };
}
