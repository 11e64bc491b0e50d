import { LinesCleared, PieceLocked, StackChanged } from '../components/events';
import { defineSystem } from '../engine/system';
import { gridOf } from '../entities/grid-index';
import { clearRows, markedCellsIn } from '../entities/rows';
import { fullRows } from '../rules/grid';

export default defineSystem({
  name: 'line-clear',
  description: 'Removes full rows after a lock, and drops the rows above them.',
  onlyOnEvents: true,
  reads: [PieceLocked],
  mayRead: [StackChanged],
  emits: [LinesCleared],
  run(world, { read, emit }) {
    if (read(PieceLocked).length === 0 && read(StackChanged).length === 0) return;
    const rows = fullRows(gridOf(world));
    if (rows.length === 0) return;
    const marked = markedCellsIn(world, rows);
    clearRows(world, rows);
    emit(LinesCleared, { rows, marked });
  },
});
