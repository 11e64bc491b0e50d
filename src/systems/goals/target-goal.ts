import { Target } from '../../components/progress';
import { defineSystem } from '../../engine/system';

export default defineSystem({
  name: 'target-goal',
  description: 'Ends the game when no target is left.',
  phase: 'tick',
  params: {
    withNoneLeft: { default: 'won', choices: ['won', 'lost'], description: 'What that means.' },
  },
  needs: [Target],
  run(world, { params }) {
    if (world.all(Target).length === 0) world.clock.status = params.withNoneLeft;
  },
});
