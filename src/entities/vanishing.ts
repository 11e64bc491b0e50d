import { Position } from '../components/cell';
import { CellVanished, LinesCleared, type FormerCell } from '../components/events';
import { Settling, Well } from '../components/resources';
import { coreComponent } from '../engine/component';
import { coreResource } from '../engine/resource';
import type { SystemContext } from '../engine/system';
import { NEVER } from '../engine/timing';
import type { World } from '../engine/world';
import { removeCell } from './cell';
import { cellAt, gridOf } from './grid-index';
import { clearRows, fullRowsOf, markedCellsIn, settledAtMs } from './rows';

// A clear that takes time: the cells of full rows go one by one, and then the rows above drop.

/** When a cell goes, the note of the arpeggio that goes with it (−1 for none), and the row that it was in. */
const Vanishing = coreComponent('Vanishing', { atMs: 'f64', note: 'i16', row: 'i16' });

const Clearing = coreResource<{ rows: number[]; marked: FormerCell[] }>('Clearing', { rows: [], marked: [] });

/** Given the full rows, it says when each of their cells goes, a column at a time from the left. */
type Plan = (rows: readonly number[]) => readonly { atMs: number; note: number }[];

export function nextVanishingMs(world: World): number {
  const { atMs } = world.store(Vanishing);
  const cells = world.all(Vanishing);
  return cells.length === 0 ? settledAtMs(world) : cells.reduce((first, cell) => Math.min(first, atMs[cell]), NEVER);
}

/** Goes on with the clear that is under way, or else begins one if a row is full. */
export function clearSlowly(world: World, emit: SystemContext['emit'], plan: Plan): void {
  if (world.all(Vanishing).length > 0) vanish(world, emit);
  else begin(world, plan);
}

function begin(world: World, plan: Plan): void {
  const rows = fullRowsOf(world);
  if (rows.length === 0) return;
  Object.assign(world.get(Clearing), { rows, marked: markedCellsIn(world, rows) });

  const times = plan(rows);
  let lastMs = 0;
  for (let x = 0; x < world.get(Well).width; x++) {
    rows.forEach((row, place) => {
      const [cell, time] = [cellAt(world, x, row), times[x * rows.length + place]];
      if (cell !== null) world.add(cell, Vanishing, { ...time, row });
      lastMs = Math.max(lastMs, time.atMs);
    });
  }
  // A tick more, in which what follows from the clear may begin another.
  world.get(Settling).untilMs = lastMs + 1;
}

function vanish(world: World, emit: SystemContext['emit']): void {
  const { rows, marked } = world.get(Clearing);
  const { x, y } = world.store(Position);
  const { atMs, note, row } = world.store(Vanishing);
  for (const cell of world.all(Vanishing, Position)) {
    if (atMs[cell] > world.clock.timeMs) continue;
    emit(CellVanished, { x: x[cell], y: y[cell], note: note[cell] < 0 ? null : note[cell] });
    // Another system may have raised or lowered the stack meanwhile.
    const risen = y[cell] - row[cell];
    removeCell(world, cell);
    if (world.all(Vanishing).length > 0) continue;
    const cleared = rows.map((each) => each + risen).filter((each) => each >= 0 && each < gridOf(world).rowCount);
    clearRows(world, cleared);
    emit(LinesCleared, { rows: cleared, marked: marked.map((former) => ({ ...former, y: former.y + risen })) });
  }
}
