import { Locked, Position } from '../components/cell';
import { Well } from '../components/resources';
import type { Entity } from '../engine/component';
import { defineDerived } from '../engine/resource';
import type { World } from '../engine/world';
import { isInside, MAX_ROWS, MAX_WIDTH, ROWS_ABOVE_FIELD, type Grid } from '../rules/grid';

interface GridIndex {
  width: number;
  rowCount: number;
  readonly rows: Int32Array;
  /** The locked cell on each square, or 0. */
  readonly cells: Uint16Array;
  /** The list of locked cells that this was built from. The world makes a new list when its members change. */
  builtFrom: readonly Entity[] | null;
}

const GridIndex = defineDerived<GridIndex>('GridIndex', () => ({
  width: 0,
  rowCount: 0,
  rows: new Int32Array(MAX_ROWS),
  cells: new Uint16Array(MAX_ROWS * MAX_WIDTH),
  builtFrom: null,
}));

function currentIndex(world: World): GridIndex {
  const index = world.get(GridIndex);
  const locked = world.all(Locked);
  if (index.builtFrom !== locked) rebuild(world, index, locked);
  return index;
}

function rebuild(world: World, index: GridIndex, locked: readonly Entity[]): void {
  const { width, height } = world.get(Well);
  const { x, y } = world.store(Position);
  index.width = width;
  index.rowCount = height + ROWS_ABOVE_FIELD;
  index.rows.fill(0);
  index.cells.fill(0);
  for (const cell of locked) {
    index.rows[y[cell]] |= 1 << x[cell];
    index.cells[y[cell] * width + x[cell]] = cell;
  }
  index.builtFrom = locked;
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

/** The index notices cells that come and go by itself. It has to be told of any other change. */
export function invalidateGrid(world: World): void {
  world.get(GridIndex).builtFrom = null;
}
