import { Color, Locked, Position } from '../components/cell';
import { Piece } from '../components/piece';
import { Pieces } from '../components/resources';
import type { Entity } from '../engine/component';
import { refusal } from '../engine/params';
import type { World } from '../engine/world';
import { isFilled, isInside } from '../geometry/grid';
import type { Square } from '../geometry/shapes';
import { kindIn } from '../pieces/piece-table';
import { cellsBySquare, gridOf, invalidateGrid, joinStack, moveInStack } from './grid-index';
import { liftClear } from './movement';
import { createAt, isUnderPiece } from './piece';

// Change the stack only through these functions. They keep the grid index right, and no two cells on one square.

/** Adds a locked cell: grey, or in the colour of a letter. Returns null if the square is taken or outside. */
export function addCell(world: World, x: number, y: number, letter = 'X'): Entity | null {
  checkWhole({ x, y });
  const kind = kindOfCell(world, letter);
  if (isFilled(gridOf(world), x, y)) return null;
  const cell = createAt(world, x, y, kind);
  joinStack(world, cell);
  keepPieceClear(world);
  return cell;
}

function kindOfCell(world: World, letter: string): number {
  const kind = kindIn(world.get(Pieces), letter);
  if (letter.length === 1 && kind >= 0) return kind;
  throw refusal("A cell's letter", `one of ${world.get(Pieces).letters}`, letter);
}

/** A cell's letter, as a board has it. */
export const colorOf = (world: World, cell: Entity): string => world.get(Pieces).letters[world.store(Color).kind[cell]];

export function paintCell(world: World, cell: Entity, letter: string): void {
  world.store(Color).kind[cell] = kindOfCell(world, letter);
}

/** A locked cell, and all of its colour that it touches by way of others: along their edges, or `byCorners` too. */
export function touchingCells(world: World, first: Entity, byCorners = false): Entity[] {
  const [{ x, y }, { kind }] = [world.store(Position), world.store(Color)];
  const { width } = gridOf(world);
  const unseen = cellsBySquare(world).slice();
  const group: Entity[] = [];
  const visit = (column: number, row: number): void => {
    const cell = column >= 0 && column < width && unseen[row * width + column];
    if (!cell || kind[cell] !== kind[first]) return;
    unseen[row * width + column] = 0;
    group.push(cell);
  };
  if (world.has(first, Locked)) visit(x[first], y[first]);
  // A loop over a list also visits what is added on the way.
  for (const cell of group)
    for (let dx = -1; dx <= 1; dx++)
      for (let dy = -1; dy <= 1; dy++) if (byCorners || dx * dy === 0) visit(x[cell] + dx, y[cell] + dy);
  return group;
}

/** Moves one locked cell, unless the square is taken or outside, and returns whether it did. */
export function moveCell(world: World, cell: Entity, x: number, y: number): boolean {
  if (!Number.isInteger(x) || !Number.isInteger(y)) checkWhole({ x, y });
  if (!moveInStack(world, cell, x, y)) return false;
  if (isUnderPiece(world, x, y)) keepPieceClear(world);
  return true;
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
  const taken = new Uint8Array(grid.width * grid.rowCount);
  const squares = cells.map((cell) => {
    const to = destination({ x: x[cell], y: y[cell] }, cell);
    if (!to || !isInside(grid, checkWhole(to).x, to.y)) return null;
    if (taken[to.y * grid.width + to.x]++) throw new Error(`Two cells can't both move to (${to.x}, ${to.y}).`);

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
