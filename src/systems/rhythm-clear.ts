import { Position } from '../components/cell';
import { CellVanished, LinesCleared, PieceLocked, StackChanged, type FormerCell } from '../components/events';
import { CLEAR_CUE } from '../components/events.cues';
import { LINES_STAT } from '../components/progress.stats';
import { Settling } from '../components/resources';
import { coreComponent } from '../engine/component';
import { defineSystem, type SystemContext } from '../engine/system';
import { NEVER } from '../engine/timing';
import type { World } from '../engine/world';
import { removeCell } from '../entities/cell';
import { cellAt, gridOf } from '../entities/grid-index';
import { clearRows, fullRowsOf, markedCellsIn, settledAtMs } from '../entities/rows';
import { NOTE_MS, notesOfClear } from '../rules/rhythm';

/** When a cell of a full row goes, the note of the arpeggio that goes with it (−1 for none), and the row that it was in. */
const Vanishing = coreComponent('Vanishing', { atMs: 'f64', note: 'i16', row: 'i16' });

interface Clear {
  rows: number[];
  marked: FormerCell[];
}

const NO_CLEAR: Clear = { rows: [], marked: [] };

export default defineSystem({
  name: 'rhythm-clear',
  description:
    'Removes the cells of full rows one after another, in time with an arpeggio, and then drops the rows above.',
  standsInFor: 'line-clear',
  params: {
    noteMs: { default: NOTE_MS, min: 20, max: 500, unit: 'ms', description: 'The time from note to note.' },
  },
  state: NO_CLEAR,
  reads: [PieceLocked],
  mayRead: [StackChanged],
  emits: [CellVanished, LinesCleared],
  stats: { lines: LINES_STAT },
  cues: [
    { on: CellVanished, effect: 'burst', tune: (tune, { note }) => void (note === null || tune.arpeggioNote(note)) },
    // Its notes have been played by then.
    { ...CLEAR_CUE, effect: 'shake', tune: (tune) => tune.arpeggio(0) },
  ],
  dueAtMs(world) {
    const { atMs } = world.store(Vanishing);
    const cells = world.all(Vanishing);
    return cells.length === 0 ? settledAtMs(world) : cells.reduce((first, cell) => Math.min(first, atMs[cell]), NEVER);
  },
  run(world, { params, state, emit }) {
    if (world.all(Vanishing).length > 0) vanish(world, state, emit);
    else begin(world, state, params.noteMs);
  },
});

/** Gives each cell its time, from left to right. The first goes with the first note, and the last with the last. */
function begin(world: World, clear: Clear, noteMs: number): void {
  const grid = gridOf(world);
  const rows = (clear.rows = fullRowsOf(world));
  if (rows.length === 0) return;
  clear.marked = markedCellsIn(world, rows);
  const [lastCell, lastNote] = [grid.width * rows.length - 1, notesOfClear(rows.length) - 1];
  const cellOfNote = Array.from({ length: lastNote + 1 }, (_, note) => Math.round((note * lastCell) / lastNote));

  for (let index = 0; index <= lastCell; index++) {
    const row = rows[index % rows.length];
    const note = cellOfNote.indexOf(index);
    const atMs = world.clock.timeMs + 1 + Math.round((note < 0 ? (index * lastNote) / lastCell : note) * noteMs);
    const cell = cellAt(world, Math.floor(index / rows.length), row);
    if (cell !== null) world.add(cell, Vanishing, { atMs, note, row });
    // A tick more, in which what follows from the clear may begin another.
    world.get(Settling).untilMs = atMs + 1;
  }
}

function vanish(world: World, { rows, marked }: Clear, emit: SystemContext['emit']): void {
  const { x, y } = world.store(Position);
  const { atMs, note, row } = world.store(Vanishing);
  for (const cell of world.all(Vanishing)) {
    if (atMs[cell] > world.clock.timeMs) continue;
    emit(CellVanished, { x: x[cell], y: y[cell], note: note[cell] < 0 ? null : note[cell] });
    // Another system may have raised the stack meanwhile.
    const risen = y[cell] - row[cell];
    removeCell(world, cell);
    if (world.all(Vanishing).length > 0) continue;
    const cleared = rows.map((each) => each + risen);
    clearRows(world, cleared);
    emit(LinesCleared, { rows: cleared, marked: marked.map((former) => ({ ...former, y: former.y + risen })) });
  }
}
