import { Target } from '../../components/progress';
import { defineSystem } from '../../engine/system';

export default defineSystem({
  name: 'target-goal',
  description: 'Wins the game when no target is left.',
  phase: 'tick',
  needs: [Target],
  run(world) {
    if (world.all(Target).length === 0) world.clock.status = 'won';
  },
});
