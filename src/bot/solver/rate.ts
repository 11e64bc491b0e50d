// How many queues of a pattern make a perfect clear.

import { MOST_COLUMNS, MOST_LINES } from './field-bits';
import { Well } from '../../components/resources';
import { checkParam } from '../../engine/params';
import { problem } from '../../formats/reading/problems';
import { countBits } from '../../geometry/grid';
import type { Pose } from '../../geometry/pose';
import { TETROMINOES, usualKindOf } from '../../geometry/shapes';
import { beginningsOf, countBeginnings, readPattern, type Pattern } from '../../pieces/pattern';
import { PerfectClears, type Rules } from './perfect-clear';
import { ONE_OF } from './tiling';

/** By the pieces to place, the most queues that are tried. Only as many of a queue's pieces count as could be used. */
const mostQueuesFor = (pieces: number): number =>
  pieces <= 7 ? 250_000 : pieces === 8 ? 50_000 : pieces <= 10 ? 50 : 1;

const USUAL_LINES = 4;
const MOST_WORK = 12_000_000;
export const FAILURES_KEPT = 500;
const SOLUTIONS_KEPT = 50;

export interface RateQuestion extends Rules {
  /** From the floor up, with bit x set for column x. */
  readonly rows: readonly number[];
  readonly pattern: string;
  readonly lines?: number;
  readonly mayHold: boolean;
}

export interface Rate {
  readonly queues: number;
  readonly solved: number;
  readonly lines: number;
  /** The first of those that fail, as far as they matter. */
  readonly failures: readonly string[];
  /** Different ways, each with a queue that it serves. */
  readonly solutions: readonly { readonly queue: string; readonly way: readonly Pose[] }[];
}

export const suitsSolver = ({ width, colors, players, pieces, drawn }: Well): boolean =>
  width <= MOST_COLUMNS &&
  !colors &&
  !players &&
  !drawn?.length &&
  Array.from(pieces).every((letter) => TETROMINOES.includes(letter));

/** Each number of rows that a perfect clear could have, with the pieces that it takes. */
export function clearsFor(rows: readonly number[], width: number): { lines: number; pieces: number }[] {
  const [height, cells] = [rows.findLastIndex(Boolean) + 1, rows.reduce((sum, row) => sum + countBits(row), 0)];
  return Array.from({ length: MOST_LINES }, (_, row) => ({
    lines: row + 1,
    pieces: ((row + 1) * width - cells) / 4,
  })).filter(({ lines, pieces }) => lines >= height && Number.isInteger(pieces) && pieces > 0);
}

/** Unless the `lines` are given, they are the most up to four that the queue is long enough for, or else the fewest. */
function clearOf({ rows, well, lines }: RateQuestion, length: number): { lines: number; pieces: number } {
  const height = rows.findLastIndex(Boolean) + 1;
  if (!suitsSolver(well) || height > MOST_LINES) throw problem('beyondTheSolver');
  if (lines !== undefined) checkParam('lines', { default: 4, min: Math.max(height, 1), max: MOST_LINES }, lines);
  const possible = clearsFor(rows, well.width).filter((clear) => clear.lines === (lines ?? clear.lines));
  const within = possible.filter(({ pieces }) => pieces <= length);
  const clear = within.findLast((each) => each.lines <= USUAL_LINES) ?? within.at(0);
  if (clear) return clear;
  if (possible.length > 0) throw problem('queueTooShort', possible[0].pieces, length);
  const tried = lines ?? Math.max(height, USUAL_LINES);
  throw problem(
    'unevenBoard',
    tried,
    rows.reduce((empty, row) => empty - countBits(row), tried * well.width),
  );
}

/** The most of each kind that a queue has among its first pieces. */
function mostOf(pattern: Pattern, length: number, known = new Map<Pattern, number[]>()): number[] {
  const most = known.get(pattern) ?? ONE_OF.map(() => 0);
  for (const [letter, rest] of length > 0 && !known.has(pattern) ? pattern.next : [])
    mostOf(rest, length - 1, known).forEach(
      (count, kind) => (most[kind] = Math.max(most[kind], count + Number(kind === usualKindOf(letter)))),
    );
  known.set(pattern, most);
  return most;
}

/** It yields the share that is done, after each queue. */
export function* findRate(question: RateQuestion): Generator<number, Rate> {
  const { rows, mayHold } = question;
  const pattern = readPattern(question.pattern);
  const { lines, pieces } = clearOf(question, pattern.length);
  const seen = pieces + Number(mayHold);
  if (countBeginnings(pattern, seen) > mostQueuesFor(pieces))
    throw problem('tooManyQueues', pieces, mostQueuesFor(pieces));
  const most = mostOf(pattern, seen).reduce((counts, count, kind) => counts + Math.min(count, 7) * ONE_OF[kind], 0);
  const solver = new PerfectClears(question, rows, lines, most, MOST_WORK);
  const [failures, solutions] = [[] as string[], new Map<string, Rate['solutions'][0]>()];
  let [done, solved] = [0, 0];
  for (const { pieces: queue, count } of beginningsOf(pattern, seen)) {
    const way = solver.solve(queue.split('').map(usualKindOf), mayHold);
    if (way) solved += count;
    else if (failures.length < FAILURES_KEPT) failures.push(queue);
    if (way && solutions.size < SOLUTIONS_KEPT)
      solutions.set(
        way
          .map(({ kind, rotation, x }) => kind * 64 + rotation * 16 + x)
          .sort()
          .join(),
        { queue, way },
      );
    yield (done += count) / pattern.count;
  }
  return { queues: pattern.count, solved, lines, failures, solutions: [...solutions.values()] };
}
