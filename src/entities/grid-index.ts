import { Locked, Position } from '../components/cell';
import { Pieces, Well } from '../components/resources';
import type { Entity } from '../engine/component';
import { defineDerived } from '../engine/resource';
import type { World } from '../engine/world';
import { isInside, MAX_ROWS, ROWS_ABOVE_FIELD, wordOf, type Grid, type Kicks } from '../geometry/grid';

interface GridIndex extends Grid {
  width: number;
  rowCount: number;
  words: number;
  rows: Int32Array;
  shapes: Grid['shapes'];
  kicks: Kicks;
  /** The locked cell on each square, or 0. */
  cells: Uint16Array;
  /** The version of the locked cells that this is right for. */
  version: number;
}

const GridIndex = defineDerived<GridIndex>('GridIndex', () => ({
  width: 0,
  rowCount: 0,
  words: 1,
  rows: new Int32Array(),
  shapes: [],
  kicks: () => [],
  cells: new Uint16Array(),
  version: -1,
}));

function currentIndex(world: World): GridIndex {
  const index = world.get(GridIndex);
  if (index.version !== world.versionOf(Locked)) rebuild(world, index);
  return index;
}

function rebuild(world: World, index: GridIndex): void {
  const { width, height } = world.get(Well);
  const { x, y } = world.store(Position);
  const [rowCount, words] = [height + ROWS_ABOVE_FIELD, Math.ceil(width / 32)];
  if (index.width !== width || index.rowCount !== rowCount) {
    const [rows, cells] = [new Int32Array(words * rowCount), new Uint16Array(width * rowCount)];
    Object.assign(index, { width, rowCount, words, rows, cells });
  }
  index.shapes = world.get(Pieces).shapes;
  index.kicks = world.get(Pieces).kicks;
  index.rows.fill(0);
  index.cells.fill(0);
  for (const cell of world.all(Locked)) note(index, x[cell], y[cell], cell);
  index.version = world.versionOf(Locked);
}

/** With a `cell` of 0, the square is empty. */
function note(index: GridIndex, x: number, y: number, cell: Entity): void {
  if (cell) index.rows[wordOf(index, x, y)] |= 1 << x;
  else index.rows[wordOf(index, x, y)] &= ~(1 << x);
  index.cells[y * index.width + x] = cell;
}

/** The locked cells as row bitmasks. Ask again after changing the stack. */
export function gridOf(world: World): Grid {
  return currentIndex(world);
}

const SpareRows = defineDerived('SpareRows', () => ({ rows: new Int32Array() }));

/** One to change at will, until the next call. */
export function copyOfGrid(world: World): Grid & { readonly rows: Int32Array } {
  const { width, rowCount, words, rows, shapes, kicks } = currentIndex(world);
  const spare = world.get(SpareRows);
  if (spare.rows.length === rows.length) spare.rows.set(rows);
  else spare.rows = rows.slice();
  return { width, rowCount, words, rows: spare.rows, shapes, kicks };
}

/** The locked cell on a square, if there is one. */
export function cellAt(world: World, x: number, y: number): Entity | null {
  const index = currentIndex(world);
  return (isInside(index, x, y) && index.cells[y * index.width + x]) || null;
}

/** Makes a cell part of the stack, where it is. It takes the place of one that is there. */
export function joinStack(world: World, cell: Entity): void {
  const index = currentIndex(world);
  const { x, y } = world.store(Position);
  const covered = index.cells[y[cell] * index.width + x[cell]];
  if (covered) world.destroy(covered);
  world.add(cell, Locked);
  world.store(Locked).atMs[cell] = world.clock.timeMs;
  note(index, x[cell], y[cell], cell);
  index.version = world.versionOf(Locked);
}

/** Moves a locked cell to an empty square, and returns whether it did. */
export function moveInStack(world: World, cell: Entity, toX: number, toY: number): boolean {
  const index = currentIndex(world);
  if (!isInside(index, toX, toY) || index.cells[toY * index.width + toX] !== 0) return false;
  const { x, y } = world.store(Position);
  if (index.cells[y[cell] * index.width + x[cell]] !== cell) throw new Error(`Entity ${cell} is not a locked cell.`);
  note(index, x[cell], y[cell], 0);
  note(index, (x[cell] = toX), (y[cell] = toY), cell);
  return true;
}

/** Destroys the cells of some rows, given lowest first, and lets those above them down. */
export function dropRows(world: World, rows: readonly number[]): void {
  const index = currentIndex(world);
  const { y } = world.store(Position);
  // In order of id, because that decides which ids come next.
  for (const cell of world.all(Locked)) {
    let fall = 0;
    for (const row of rows) fall += row < y[cell] ? 1 : row === y[cell] ? MAX_ROWS : 0;
    if (fall >= MAX_ROWS) world.destroy(cell);
    else y[cell] -= fall;
  }
  for (const row of rows.toReversed()) {
    cutRow(index.rows, row, index.words);
    cutRow(index.cells, row, index.width);
  }
  index.version = world.versionOf(Locked);
}

function cutRow(squares: Int32Array | Uint16Array, row: number, length: number): void {
  squares.copyWithin(row * length, (row + 1) * length).fill(0, -length);
}

/** The locked cell on each square, or 0, row by row. It is the index's own, and only to be read. */
export const cellsBySquare = (world: World): Uint16Array => currentIndex(world).cells;

/** The index notices cells that come and go by itself. It has to be told of any other change. */
export function invalidateGrid(world: World): void {
  world.get(GridIndex).version = -1;
}

/** False if a locked cell has been moved behind the index's back. */
export function isGridRight(world: World): boolean {
  const { x, y } = world.store(Position);
  const { cells, width } = currentIndex(world);
  return world.all(Locked).every((cell) => cells[y[cell] * width + x[cell]] === cell);
}
