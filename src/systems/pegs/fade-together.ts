import { BallStuck, PegRemoved, ShotEnded } from '../../components/pegs/events';
import { Fading } from '../../components/pegs/things';
import { defineSystem } from '../../engine/system';
import { takeOffFaded, waitingPegs } from '../../entities/pegs/things';

export default defineSystem({
  name: 'fade-together',
  description: 'Fades all lit pegs away at once, when the shot is over or a ball is stuck.',
  standsInFor: 'fade-in-turn',
  params: { fadeMs: { default: 400, min: 1, max: 3000, unit: 'ms', description: 'How long it takes.' } },
  reads: [ShotEnded],
  mayRead: [BallStuck],
  emits: [PegRemoved],
  run(world, { params, read, emit }) {
    takeOffFaded(world, emit);
    if (read(ShotEnded).length + read(BallStuck).length === 0) return;
    const fromMs = world.clock.timeMs;
    for (const peg of waitingPegs(world)) world.add(peg, Fading, { fromMs, untilMs: fromMs + params.fadeMs, note: -1 });
  },
});
