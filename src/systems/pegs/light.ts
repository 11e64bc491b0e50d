import { BallBounced, PegLit } from '../../components/pegs/events';
import { Shot } from '../../components/pegs/resources';
import { Lit, Peg } from '../../components/pegs/things';
import { Target, Touches } from '../../components/progress';
import { defineSystem } from '../../engine/system';
import { kindOfPeg, placeOf } from '../../entities/pegs/things';

export default defineSystem({
  name: 'light',
  description: 'Lights each peg that a ball hits. It stays in place.',
  provides: [Target, Touches],
  onlyOnEvents: true,
  reads: [BallBounced],
  emits: [PegLit],
  stats: {
    pegs: {
      label: 'Pegs',
      value: (world) => world.all(Target).length,
      shownIn: 'hud',
      order: -22,
      replaces: ['targets'],
    },
  },
  cues: [{ on: PegLit, sound: 'thud', effect: 'rings', tune: (tune) => tune.step() }],
  run(world, { read, emit }) {
    for (const { off: peg } of read(BallBounced)) {
      if (peg === null || !world.has(peg, Peg) || world.has(peg, Lit)) continue;
      world.get(Shot).hits++;
      world.add(peg, Lit, { order: world.get(Touches).count++ });
      emit(PegLit, { ...placeOf(world, peg), peg, kind: kindOfPeg(world, peg) });
    }
  },
});
