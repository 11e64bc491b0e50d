import { LinesCleared, PieceLocked, StackChanged } from '../components/events';
import { CLEAR_CUE } from '../components/events.cues';
import { LINES_STAT } from '../components/progress';
import { defineSystem } from '../engine/system';
import { clearRows, fullRowsOf, markedCellsIn } from '../entities/rows';
import { notesOfClear } from '../geometry/tables/rhythm';

export default defineSystem({
  name: 'line-clear',
  description: 'Removes full rows after a lock, and drops the rows above them.',
  onlyOnEvents: true,
  reads: [PieceLocked],
  mayRead: [StackChanged],
  emits: [LinesCleared],
  stats: { lines: LINES_STAT },
  cues: [{ ...CLEAR_CUE, effect: 'sweep', tune: (tune, { rows }) => tune.arpeggio(notesOfClear(rows.length)) }],
  run(world, { read, emit }) {
    if (read(PieceLocked).length === 0 && read(StackChanged).length === 0) return;
    const rows = fullRowsOf(world);
    if (rows.length === 0) return;
    const marked = markedCellsIn(world, rows);
    clearRows(world, rows);
    emit(LinesCleared, { rows, marked });
  },
});
