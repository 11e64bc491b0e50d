import { Locked, Marked, Position } from '../components/cell';
import { LinesCleared, PieceLocked, StackChanged, type FormerCell } from '../components/events';
import { Progress } from '../components/progress';
import { LastLock } from '../components/records';
import { defineSystem } from '../engine/system';
import type { World } from '../engine/world';
import { moveCells } from '../entities/cell';
import { gridOf } from '../entities/grid-index';
import { fullRows } from '../rules/grid';

export default defineSystem({
  name: 'line-clear',
  description: 'Removes full rows after a lock, and drops the rows above them.',
  phase: 'tick',
  reads: [PieceLocked],
  mayRead: [StackChanged],
  emits: [LinesCleared],
  run(world, { read, emit }) {
    if (read(PieceLocked).length === 0 && read(StackChanged).length === 0) return;
    const rows = fullRows(gridOf(world));
    if (rows.length === 0) return;

    const marked = markedCellsIn(world, rows);
    removeRows(world, rows);
    world.get(Progress).lines += rows.length;
    world.get(LastLock).lines += rows.length;
    emit(LinesCleared, { rows, marked });
  },
});

function removeRows(world: World, rows: readonly number[]): void {
  moveCells(world, ({ x, y }) => (rows.includes(y) ? null : { x, y: y - rows.filter((row) => row < y).length }));
}

function markedCellsIn(world: World, rows: readonly number[]): FormerCell[] {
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
