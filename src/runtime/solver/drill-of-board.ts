import { clearsFor } from '../../bot/solver/rate';
import { checkBlockLevel, wellOf, type BlockLevel } from '../../formats/level/block-level';
import { TETROMINOES } from '../../geometry/shapes';
import { readPattern } from '../../pieces/pattern';
import { rowsOfBoard } from './solve';

const LONGEST_BAG = TETROMINOES.length;

/** Bags of just the pieces that a shape has. One that lacks a single piece is whole, since the hold can take that one. */
function patternFor(letters: string): string {
  const counts = Array.from(TETROMINOES, (letter) => Math.ceil((letters.split(letter).length - 1) / 4));
  const bags = Array.from({ length: Math.max(...counts) }, (_, bag) =>
    Array.from(TETROMINOES).filter((_, at) => counts[at] > bag),
  );
  const isWhole = (bag: string[]): boolean => bag.length >= LONGEST_BAG - Number(bags.length === 1);
  return bags.map((bag) => (isWhole(bag) ? '*!' : `[${bag.join('')}]!`)).join(',');
}

/** The coloured pieces of a board become a shape to build on its grey cells. A grey board is to be cleared. Null if neither can be. */
export function drillOfBoard(level: BlockLevel): BlockLevel | null {
  const letters = level.board.join('').replace(/[.X]/g, '');
  const isShape = letters !== '' && Array.from(TETROMINOES).every((letter) => letters.split(letter).length % 4 === 1);
  const clears = clearsFor(rowsOfBoard(level.board), wellOf(level).width).filter(({ pieces }) => pieces <= 10);
  const pieces = (clears.findLast(({ lines }) => lines <= 4) ?? clears.at(0))?.pieces;
  if (!isShape && !pieces) return null;
  const { queue, pattern: given } = level.supply;
  const count = (pieces ?? 0) + 1;
  const usual = isShape ? patternFor(letters) : count > LONGEST_BAG ? `*!,*p${count - LONGEST_BAG}` : `*p${count}`;
  const pattern = given ?? usual;
  const board = isShape ? level.board.map((row) => row.replace(/[^X]/g, '.')) : level.board;
  return checkBlockLevel({
    ...level,
    drill: true,
    goal: { kind: isShape ? 'shape' : 'perfect-clear' },
    board,
    targets: board.map((row) => '.'.repeat(row.length)),
    shape: isShape ? level.board.map((row) => row.replaceAll('X', '.')) : [],
    // The pieces that come with a setup are those that follow it.
    supply: queue && !isShape ? level.supply : { pattern, count: readPattern(pattern).length },
  });
}
