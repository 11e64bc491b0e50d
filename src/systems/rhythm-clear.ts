import { CellVanished, LinesCleared, PieceLocked, StackChanged } from '../components/events';
import { SLOW_CLEAR_CUES } from '../components/events.cues';
import { LINES_STAT } from '../components/progress';
import { Well } from '../components/resources';
import { defineSystem } from '../engine/system';
import { clearSlowly, nextVanishingMs } from '../entities/vanishing';
import { NOTE_MS, notesOfClear } from '../geometry/tables/rhythm';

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
      return (x, place) => {
        const index = x * rows.length + place;
        const note = cellOfNote.indexOf(index);
        const notesIn = note < 0 ? (index * lastNote) / lastCell : note;
        return { note, atMs: world.clock.timeMs + 1 + Math.round(notesIn * params.noteMs) };
      };
    });
  },
});
