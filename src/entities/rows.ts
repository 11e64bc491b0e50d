import { Anchored, Locked, Marked, Position } from '../components/cell';
import type { FormerCell } from '../components/events';
import { Progress } from '../components/progress';
import { LastLock } from '../components/records';
import { Settling } from '../components/resources';
import type { Entity } from '../engine/component';
import { NEVER } from '../engine/timing';
import type { World } from '../engine/world';
import { fullRows, stackHeight } from '../geometry/grid';
import { keepPieceClear } from './cell';
import { dropRows, gridOf } from './grid-index';

/** The rows that are ready to clear, lowest first: those that are full, and have no anchored cell. */
export function fullRowsOf(world: World): number[] {
  const rows = fullRows(gridOf(world));
  if (rows.length === 0) return rows;
  const { y } = world.store(Position);
  return rows.filter((row) => !world.all(Anchored).some((cell) => y[cell] === row));
}

/** The number of rows up to and including the highest locked cell. */
export const stackHeightOf = (world: World): number => stackHeight(gridOf(world));

/** Whether the stack is at the very top of the well, so that raising it pushes a cell out. */
export const isAtCeiling = (world: World, rising = 1): boolean =>
  stackHeightOf(world) + rising > gridOf(world).rowCount;

/** For the systems that raise the stack. */
export const PUSH_OUT_PARAM = {
  default: true,
  formerly: false,
  description: 'Whether pushing a cell out of the top of the well tops out.',
};

/** Takes rows out, drops those above them, and counts them as cleared. */
export function clearRows(world: World, rows: readonly number[]): void {
  dropRows(world, rows);
  keepPieceClear(world);
  world.get(Progress).lines += rows.length;
  world.get(LastLock).lines += rows.length;
}

export function markedCellsIn(world: World, rows: readonly number[]): FormerCell[] {
  const { x, y } = world.store(Position);
  const namesOf = (cell: Entity): string[] => world.componentsOf(cell).map(({ name }) => name);
  return world
    .all(Locked, Marked)
    .filter((cell) => rows.includes(y[cell]))
    .map((cell) => ({ x: x[cell], y: y[cell], components: namesOf(cell).sort() }))
    .sort((a, b) => a.y - b.y || a.x - b.x);
}

/** The tick on which the rows that are on their way out will have gone, unless that is past. */
export function settledAtMs(world: World): number {
  const { untilMs } = world.get(Settling);
  return untilMs >= world.clock.timeMs ? untilMs : NEVER;
}
