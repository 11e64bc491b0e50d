// Finds the moves that reach a level's goal with the pieces that are left.

import { problemOf } from '../../formats/reading/problems';
import { countBits, squaresOf } from '../../geometry/grid';
import { spawnPose } from '../../geometry/pose';
import { usualKindOf, type Shape } from '../../geometry/shapes';
import type { Goal } from '../../rulesets/goals';
import { PlaceFinder } from '../places';
import { routeTo } from '../route';
import { gridOfSituation, type Move, type Situation } from '../situation';
import { bitsOf, FULL, MOST_LINES } from './field-bits';
import { PerfectClears } from './perfect-clear';
import { clearsFor, suitsSolver } from './rate';
import { isWithin, MOST_TILED, ONE_OF, plusOne, Tiling } from './tiling';

/** A position, with all the pieces that are known to come as its `next`. */
export interface Puzzle extends Situation {
  readonly goal: Required<Goal>;
  /** From the floor up: the targets, or the squares that a shape still wants, by their letters. Any one of these will do. */
  readonly marks: readonly (readonly string[])[];
}

/** With `none`, there is surely no way. With `unknown`, the search has reached its limit. */
export type Way = readonly Move[] | 'none' | 'unknown';

/** Each is about a second's work. */
const [MOST_PLACES, MOST_FIELD_WORK] = [400_000, 1_500_000];

const NO_PIECE = -1;

export const findWay = (puzzle: Puzzle): Way =>
  puzzle.goal.kind === 'perfect-clear' && suitsSolver(puzzle.well) ? findPerfectClear(puzzle) : search(puzzle);

/** The piece in the hold comes first. `mustWait` is whether that one can't be had for this move. */
function piecesOf({ piece, next, hold, canHold }: Puzzle): { pieces: number[]; mayHold: boolean; mustWait: boolean } {
  const pieces = [...(hold === null ? [] : [hold]), piece.kind, ...next];
  return { pieces, mayHold: canHold || hold !== null, mustWait: hold !== null && !canHold };
}

/** The lowest that there is. */
function findPerfectClear(puzzle: Puzzle): Way {
  const { rows, well } = puzzle;
  const { pieces, mayHold, mustWait } = piecesOf(puzzle);
  try {
    for (const clear of clearsFor(rows, well.width).filter((each) => each.pieces <= pieces.length)) {
      const most = pieces.slice(0, clear.pieces + 1).reduce(plusOne, 0);
      const way = new PerfectClears(puzzle, rows, clear.lines, most, MOST_FIELD_WORK).solve(pieces, mayHold, mustWait);
      if (way) return way.map((pose) => ({ pose, spin: 'none' }));
    }
  } catch (error) {
    if (problemOf(error)?.key === 'tooHardToSolve') return 'unknown';
    throw error;
  }
  // The solver tries no more than six rows.
  const cells = rows.reduce((sum, row) => sum + countBits(row), 0) + 4 * pieces.length;
  return cells >= Math.max(MOST_LINES + 1, rows.findLastIndex(Boolean) + 1) * well.width ? 'unknown' : 'none';
}

interface Position {
  readonly rows: readonly number[];
  readonly marks: readonly string[];
  readonly clears: number;
}

function search(puzzle: Puzzle): Way {
  const { goal, well, mobility } = puzzle;
  const grid = gridOfSituation(puzzle);
  const finder = new PlaceFinder(grid, mobility);
  const { pieces, mayHold, mustWait } = piecesOf(puzzle);
  const full = 2 ** well.width - 1;
  const failed = new Set<string>();
  let [places, mustClear] = [0, false];
  const mayFill = fillTestOf(puzzle, grid.shapes);

  /** Null if the move spoils the goal. */
  function after({ rows, marks, clears }: Position, { pose, spin }: Move): Position | 'won' | null {
    const [filled, left] = [[...rows], [...marks]];
    for (const { x, y } of squaresOf(grid, pose)) {
      filled[y] |= 1 << x;
      if (goal.kind !== 'shape') continue;
      if (!['X', grid.shapes[pose.kind].letter].includes(left.at(y)?.[x] ?? '.')) return null;
      left[y] = `${left[y].slice(0, x)}.${left[y].slice(x + 1)}`;
    }
    const stays = (_: unknown, y: number): boolean => filled[y] !== full;
    const next = {
      rows: Array.from(filled, (_, y) => filled.at(y) ?? 0).filter(stays),
      marks: left.filter(stays),
      clears,
    };
    const lines = filled.length - next.rows.length;
    if (goal.kind === 'perfect-clear') return next.rows.length === 0 ? 'won' : next;
    if (goal.kind === 'clear') return lines === goal.lines && [spin, 'none'].includes(goal.spin) ? 'won' : next;
    if (goal.kind !== 'combo') return /[^.]/.test(next.marks.join('')) ? next : 'won';
    if (lines === 0) return clears > 0 || mustClear ? null : next;
    return ++next.clears >= goal.clears ? 'won' : next;
  }

  /** Whether the pieces could be enough, if each went wherever it was needed. */
  function mayDo({ rows, marks, clears }: Position, kinds: readonly number[]): boolean {
    if (goal.kind === 'shape') return mayFill(marks, kinds);
    if (goal.kind === 'combo') return clears + kinds.length >= goal.clears;
    const gaps = rows.map((row) => well.width - countBits(row));
    const needed =
      goal.kind === 'clear'
        ? [...gaps.sort((a, b) => a - b), ...Array<number>(goal.lines).fill(well.width)].slice(0, goal.lines)
        : gaps.filter((_, y) => goal.kind === 'perfect-clear' || marks.at(y)?.includes('*'));
    const needsT = goal.kind === 'clear' && goal.spin !== 'none' && mobility.spinners !== 'all';
    const cells = kinds.reduce((sum, kind) => sum + grid.shapes[kind].forms[0].length, 0);
    return needed.reduce((sum, gap) => sum + gap, 0) <= cells && (!needsT || kinds.includes(usualKindOf('T')));
  }

  /** The lowest first, since those are the likeliest to be of use. */
  function movesOf(position: Position, kind: number): (readonly [Move, Position | 'won'])[] {
    const [from, moves] = [spawnPose(grid.shapes, kind, well), [] as (readonly [Move, Position | 'won'])[]];
    grid.rows.fill(0).set(position.rows);
    finder.find(from, (pose, spin) => {
      places++;
      const next = after(position, { pose, spin });
      if (next && (!finder.isUnsure || routeTo(grid, mobility, from, { pose, spin })))
        moves.push([{ pose, spin }, next]);
    });
    return moves.sort(([a], [b]) => a.pose.y - b.pose.y);
  }

  /** With at most `most` more pieces, of the one that is held and those from `at` on. */
  function goOn(position: Position, held: number, at: number, most: number, waits = false): Move[] | null {
    const kinds = [held, ...pieces.slice(at, at + most)].filter((kind) => kind !== NO_PIECE);
    const key = [held, at, most, position.clears, ...position.rows, ...position.marks].join();
    if (most === 0 || places > MOST_PLACES || failed.has(key) || !mayDo(position, kinds)) return null;
    const next = pieces.at(at) ?? NO_PIECE;
    const choices = [[next, held], ...(waits || held === next ? [] : [[held, next]])];
    // An empty hold counts as having the falling piece, which is still the first to try.
    for (const [kind, kept] of puzzle.hold === null ? choices.toReversed() : choices)
      for (const [move, to] of kind === NO_PIECE ? [] : movesOf(position, kind)) {
        const rest = to === 'won' ? [] : goOn(to, kept, at + 1, most - 1);
        if (rest) return [move, ...rest];
      }
    failed.add(key);
    return null;
  }

  const rows = puzzle.rows.slice(0, puzzle.rows.findLastIndex(Boolean) + 1);
  // Where any move is allowed, a short way is sought before a long one.
  const shortest = goal.kind === 'shape' ? pieces.length : goal.kind === 'combo' ? goal.clears - puzzle.clears : 1;
  for (let most = shortest; most <= pieces.length; most++)
    for (const marks of puzzle.marks) {
      mustClear = most === shortest;
      const way = goOn(
        { rows, marks, clears: puzzle.clears },
        mayHold ? pieces[0] : NO_PIECE,
        Number(mayHold),
        most,
        mustWait,
      );
      if (way) return way;
    }
  return places > MOST_PLACES ? 'unknown' : 'none';
}

/** Whether some of the pieces could fill a shape. It is asked only of small grey ones: colours leave little to search. */
function fillTestOf(
  puzzle: Puzzle,
  shapes: readonly Shape[],
): (marks: readonly string[], kinds: readonly number[]) => boolean {
  const { well } = puzzle;
  let tiling: Tiling | undefined;
  return (marks, kinds) => {
    const squares = marks.flatMap((row, y) => Array.from(row.matchAll(/[^.]/g), ({ index: x }) => ({ x, y })));
    if (
      !suitsSolver(well) ||
      marks.length > MOST_LINES ||
      squares.length > 4 * MOST_TILED ||
      !marks.join('').includes('X')
    )
      return true;
    tiling ??= new Tiling(
      shapes.slice(0, ONE_OF.length),
      well.width,
      MOST_LINES,
      piecesOf(puzzle).pieces.reduce(plusOne, 0),
    );
    const [{ left, right }, counts] = [bitsOf(squares), kinds.reduce(plusOne, 0)];
    return tiling.setsFor(left ^ FULL, right ^ FULL).some((set) => isWithin(set, counts));
  };
}
