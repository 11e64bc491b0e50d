import { PegLit, ZombieWoke } from '../../components/pegs/events';
import { Lit, Circle } from '../../components/pegs/things';
import { Target } from '../../components/progress';
import { defineSystem } from '../../engine/system';
import { createBall, placeOf, removeThing } from '../../entities/pegs/things';

export default defineSystem({
  name: 'zombie',
  description: 'Turns a zombie peg that is hit into a falling ball. It counts as cleared when it has left the board.',
  onlyOnEvents: true,
  reads: [PegLit],
  emits: [ZombieWoke],
  cues: [{ on: ZombieWoke, sound: 'groan', effect: 'rings' }],
  run(world, { read, emit, random }) {
    for (const { peg, kind } of read(PegLit)) {
      if (kind !== 'zombie' || !world.has(peg, Lit)) continue;
      const [place, radius] = [placeOf(world, peg), world.store(Circle).radius[peg]];
      removeThing(world, peg);
      // It lurches, or it would balance on a peg straight below.
      const lurch = { x: (random(2) - 0.5) * (0.6 + random(100) / 100), y: 0 };
      world.add(createBall(world, 'zombie', place, radius, lurch), Target);
      emit(ZombieWoke, place);
    }
  },
});
