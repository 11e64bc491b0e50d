import { BallStuck, PegRemoved, ShotEnded } from '../../components/pegs/events';
import { Fading } from '../../components/pegs/things';
import { defineSystem } from '../../engine/system';
import { takeOffFaded, waitingPegs } from '../../entities/pegs/things';
import { NOTE_MS } from '../../geometry/tables/rhythm';

/** With more pegs than this, several go on each note. */
const MAX_NOTES = 24;
/** The arpeggio climbs this many notes, and then starts again a degree higher. */
const RUN = 8;

export default defineSystem({
  name: 'fade-in-turn',
  description: 'Removes the lit pegs one by one to an arpeggio, when the shot is over or a ball is stuck.',
  standsInFor: 'fade-together',
  params: { noteMs: { default: NOTE_MS, min: 20, max: 500, unit: 'ms', description: 'The time from note to note.' } },
  reads: [ShotEnded],
  mayRead: [BallStuck],
  emits: [PegRemoved],
  cues: [
    {
      on: PegRemoved,
      tune(tune, { note }) {
        if (note !== null) tune.arpeggioNote(note % RUN, Math.floor(note / RUN));
      },
    },
  ],
  run(world, { params: { noteMs }, read, emit }) {
    takeOffFaded(world, emit);
    if (read(ShotEnded).length + read(BallStuck).length === 0) return;
    const pegs = waitingPegs(world);
    const perNote = Math.ceil(pegs.length / MAX_NOTES);
    for (const [index, peg] of pegs.entries()) {
      const fromMs = world.clock.timeMs + Math.floor((index / perNote) * noteMs);
      world.add(peg, Fading, { fromMs, untilMs: fromMs + noteMs, note: index % perNote === 0 ? index / perNote : -1 });
    }
  },
});
