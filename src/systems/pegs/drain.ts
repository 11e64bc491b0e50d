import { PegRemoved } from '../../components/pegs/events';
import { Ball, Place, Circle } from '../../components/pegs/things';
import { defineSystem } from '../../engine/system';
import { takeOff } from '../../entities/pegs/things';

export default defineSystem({
  name: 'drain',
  description: 'Removes each ball that has fallen out at the bottom.',
  emits: [PegRemoved],
  run(world, { emit }) {
    const [{ y }, { radius }] = [world.store(Place), world.store(Circle)];
    for (const ball of world.all(Ball, Place, Circle)) if (y[ball] < -radius[ball]) takeOff(world, ball, emit);
  },
});
