import { Locked, Marked, Position } from '../components/cell';
import type { FormerCell } from '../components/events';
import { Progress } from '../components/progress';
import { LastLock } from '../components/records';
import type { World } from '../engine/world';
import { moveCells } from './cell';

/** Takes rows out, drops those above them, and counts them as cleared. */
export function clearRows(world: World, rows: readonly number[]): void {
  moveCells(world, ({ x, y }) =>
    rows.includes(y) ? null : { x, y: y - rows.reduce((below, row) => below + Number(row < y), 0) },
  );
  world.get(Progress).lines += rows.length;
  world.get(LastLock).lines += rows.length;
}

export function markedCellsIn(world: World, rows: readonly number[]): FormerCell[] {
  const { x, y } = world.store(Position);
  return world
    .all(Marked)
    .filter((cell) => world.has(cell, Locked) && rows.includes(y[cell]))
    .map((cell) => ({
      x: x[cell],
      y: y[cell],
      components: world
        .componentsOf(cell)
        .map(({ name }) => name)
        .sort(),
    }))
    .sort((a, b) => a.y - b.y || a.x - b.x);
}
