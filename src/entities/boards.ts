// The stack against a drawn board: rows from the top down, standing on the floor, where `.` is an empty square.
import { Locked } from '../components/cell';
import { Pieces } from '../components/resources';
import { World } from '../engine/world';
import { MAX_ROWS } from '../geometry/grid';
import type { Square } from '../geometry/shapes';
import { addCell, moveCells, removeCell } from './cell';
import { cellAt } from './grid-index';

export type Rows = readonly string[];

const cellsIn = (board: Rows): (Square & { letter: string })[] =>
  board
    .toReversed()
    .flatMap((row, y) => Array.from(row).flatMap((letter, x) => (letter === '.' ? [] : { x, y, letter })));

/** Fills its squares, where they are empty. A letter that the well lacks is grey. */
export function addBoard(world: World, board: Rows): void {
  const { letters } = world.get(Pieces);
  for (const { x, y, letter } of cellsIn(board)) addCell(world, x, y, letters.includes(letter) ? letter : 'X');
}

/** Empties its squares, and returns those that were filled. */
export function removeBoard(world: World, board: Rows): Square[] {
  return cellsIn(board).flatMap(({ x, y }) => {
    const cell = cellAt(world, x, y);
    if (cell !== null) removeCell(world, cell);
    return cell === null ? [] : { x, y };
  });
}

/** Whether all its squares are filled, in any colour, and unless `allowsMore`, no others. */
export function matchesBoard(world: World, board: Rows, allowsMore = false): boolean {
  const cells = cellsIn(board);
  return (
    cells.every(({ x, y }) => cellAt(world, x, y) !== null) && (allowsMore || cells.length === world.all(Locked).length)
  );
}

/** Takes away the lowest rows, which count as no lines, and returns the squares that were filled. */
export function removeRows(world: World, count = MAX_ROWS): Square[] {
  const squares: Square[] = [];
  moveCells(world, ({ x, y }) => (y < count ? (squares.push({ x, y }), null) : { x, y: y - count }));
  return squares;
}
