import {
  CellVanished,
  clearSlowly,
  defineSystem,
  LINES_STAT,
  LinesCleared,
  nextVanishingMs,
  NOTE_MS,
  notesOfClear,
  PieceLocked,
  SLOW_CLEAR_CUES,
  StackChanged,
  Well,
} from 'cellfall';

export default defineSystem({
  name: 'rhythm-clear',
  description:
    'Removes the cells of full rows one after another, in time with an arpeggio, and then drops the rows above.',
  standsInFor: 'line-clear',
  params: {
    noteMs: { default: NOTE_MS, min: 20, max: 500, unit: 'ms', description: 'The time from note to note.' },
  },
  reads: [PieceLocked],
  mayRead: [StackChanged],
  emits: [CellVanished, LinesCleared],
  stats: { lines: LINES_STAT },
  cues: SLOW_CLEAR_CUES,
  dueAtMs: nextVanishingMs,
  run(world, { params, emit }) {
    // From left to right. The first cell goes with the first note, and the last with the last.
    clearSlowly(world, emit, (rows) => {
      const [lastCell, lastNote] = [world.get(Well).width * rows.length - 1, notesOfClear(rows.length) - 1];
      const cellOfNote = Array.from({ length: lastNote + 1 }, (_, note) => Math.round((note * lastCell) / lastNote));
      return Array.from({ length: lastCell + 1 }, (_, index) => {
        const note = cellOfNote.indexOf(index);
        const notesIn = note < 0 ? (index * lastNote) / lastCell : note;
        return { note, atMs: world.clock.timeMs + 1 + Math.round(notesIn * params.noteMs) };
      });
    });
  },
});
