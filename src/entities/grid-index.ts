import { Locked, Position } from '../components/cell';
import { Pieces, Well } from '../components/resources';
import type { Entity } from '../engine/component';
import { defineDerived } from '../engine/resource';
import type { World } from '../engine/world';
import { isInside, MAX_ROWS, MAX_WIDTH, ROWS_ABOVE_FIELD, type Grid, type Kicks } from '../geometry/grid';

interface GridIndex extends Grid {
  width: number;
  rowCount: number;
  readonly rows: Int32Array;
  shapes: Grid['shapes'];
  kicks: Kicks;
  /** The locked cell on each square, or 0. */
  readonly cells: Uint16Array;
  /** The version of the locked cells that this is right for. */
  version: number;
}

const GridIndex = defineDerived<GridIndex>('GridIndex', () => ({
  width: 0,
  rowCount: 0,
  rows: new Int32Array(MAX_ROWS),
  shapes: [],
  kicks: () => [],
  cells: new Uint16Array(MAX_ROWS * MAX_WIDTH),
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
  index.width = width;
  index.rowCount = height + ROWS_ABOVE_FIELD;
  index.shapes = world.get(Pieces).shapes;
  index.kicks = world.get(Pieces).kicks;
  index.rows.fill(0);
  index.cells.fill(0);
  for (const cell of world.all(Locked)) note(index, x[cell], y[cell], cell);
  index.version = world.versionOf(Locked);
}

function note(index: GridIndex, x: number, y: number, cell: Entity): void {
  index.rows[y] |= 1 << x;
  index.cells[y * index.width + x] = cell;
}

/** The locked cells as row bitmasks. Ask again after changing the stack. */
export function gridOf(world: World): Grid {
  return currentIndex(world);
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
  const { width, rowCount } = index;
  for (let at = rows.length - 1; at >= 0; at--) {
    index.rows.copyWithin(rows[at], rows[at] + 1)[rowCount - 1] = 0;
    index.cells
      .copyWithin(rows[at] * width, (rows[at] + 1) * width, rowCount * width)
      .fill(0, (rowCount - 1) * width, rowCount * width);
  }
  index.version = world.versionOf(Locked);
}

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
