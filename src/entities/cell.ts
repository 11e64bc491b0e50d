import { Locked, Position } from '../components/cell';
import { Piece } from '../components/piece';
import { Pieces } from '../components/resources';
import type { Entity } from '../engine/component';
import { refusal } from '../engine/params';
import type { World } from '../engine/world';
import { isFilled, isInside } from '../geometry/grid';
import type { Square } from '../geometry/shapes';
import { kindIn } from '../pieces/piece-table';
import { gridOf, invalidateGrid, joinStack } from './grid-index';
import { liftClear } from './movement';
import { createAt } from './piece';

// Change the stack only through these functions. They keep the grid index right, and no two cells on one square.

/** Adds a locked cell: grey, or in the colour of a piece's letter. Returns null if the square is taken or outside. */
export function addCell(world: World, x: number, y: number, letter = 'X'): Entity | null {
  checkWhole({ x, y });
  const kind = kindIn(world.get(Pieces), letter);
  if (letter.length !== 1 || kind < 0) throw refusal("A cell's letter", `one of ${world.get(Pieces).letters}`, letter);
  if (isFilled(gridOf(world), x, y)) return null;
  const cell = createAt(world, x, y, kind);
  joinStack(world, cell);
  keepPieceClear(world);
  return cell;
}

export function removeCell(world: World, cell: Entity): void {
  if (world.has(cell, Locked)) world.destroy(cell);
}

/**
 * Moves all locked cells in one step, so that they may swap places. `destination` gives each one's new square.
 * A cell that is sent to null, or out of the well, is removed.
 */
export function moveCells(world: World, destination: (from: Square, cell: Entity) => Square | null): void {
  const { x, y } = world.store(Position);
  const grid = gridOf(world);
  const cells = world.all(Locked);
  const taken = new Array<number>(grid.rowCount).fill(0);
  const squares = cells.map((cell) => {
    const to = destination({ x: x[cell], y: y[cell] }, cell);
    if (!to || !isInside(grid, checkWhole(to).x, to.y)) return null;
    if (taken[to.y] & (1 << to.x)) throw new Error(`Two cells can't both move to (${to.x}, ${to.y}).`);
    taken[to.y] |= 1 << to.x;
    return to;
  });

  cells.forEach((cell, index) => {
    const to = squares[index];
    if (to) {
      x[cell] = to.x;
      y[cell] = to.y;
    } else {
      world.destroy(cell);
    }
  });
  invalidateGrid(world);
  keepPieceClear(world);
}

/** Pushes the stack up, and fills the rows under it with grey but for the column `hole`, if one is given. Returns the new cells. */
export function raiseStack(world: World, hole?: number, rows = 1): Entity[] {
  moveCells(world, ({ x, y }) => ({ x, y: y + rows }));
  const { width } = gridOf(world);
  const squares = Array.from({ length: width * rows }, (_, at) => [at % width, Math.floor(at / width)]);
  return squares.flatMap(([x, y]) => (x === hole ? [] : (addCell(world, x, y) ?? [])));
}

function checkWhole(square: Square): Square {
  if (Number.isInteger(square.x) && Number.isInteger(square.y)) return square;
  throw new Error(`A cell's square must be two whole numbers; got (${square.x}, ${square.y}).`);
}

export function keepPieceClear(world: World): void {
  for (const piece of world.all(Piece)) liftClear(world, piece);
}
