import { Supply, Touches } from '../../components/progress';
import { defineSystem } from '../../engine/system';

export default defineSystem({
  name: 'dodge-goal',
  description: 'Loses the game when a target is touched, and wins it when the whole supply is used.',
  phase: 'tick',
  needs: [Supply, Touches],
  run(world) {
    if (world.get(Touches).count > 0) world.clock.status = 'lost';
    else if (world.get(Supply).left === 0) world.clock.status = 'won';
  },
});
