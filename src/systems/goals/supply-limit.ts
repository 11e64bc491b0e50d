import { Supply } from '../../components/progress';
import { defineSystem } from '../../engine/system';

export default defineSystem({
  name: 'supply-limit',
  description: 'Loses the game when the supply has run out and all has come to rest.',
  phase: 'tick',
  needs: [Supply],
  run(world) {
    if (world.get(Supply).isSpent) world.clock.status = 'lost';
  },
});
