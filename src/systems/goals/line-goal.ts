import { Progress } from '../../components/progress';
import { defineSystem } from '../../engine/system';

export default defineSystem({
  name: 'line-goal',
  description: 'Wins the game when enough lines are cleared.',
  phase: 'tick',
  params: {
    goalLines: { default: 40, min: 1, max: 10_000, unit: 'lines', description: 'How many it takes.' },
  },
  run(world, { params }) {
    if (world.get(Progress).lines >= params.goalLines) world.clock.status = 'won';
  },
});
