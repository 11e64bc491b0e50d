import {
  CLEAR_CUE,
  clearRows,
  defineSystem,
  fullRowsOf,
  LINES_STAT,
  LinesCleared,
  markedCellsIn,
  notesOfClear,
  PieceLocked,
  StackChanged,
} from 'cellfall';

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
