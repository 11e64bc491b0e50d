import { Progress } from '../../components/progress';
import { defineSystem } from '../../engine/system';

export default defineSystem({
  name: 'score-goal',
  description: 'Wins the game when the score is reached.',
  phase: 'tick',
  params: {
    goalScore: { default: 1000, min: 1, max: 1_000_000, unit: 'points', description: 'How many it takes.' },
  },
  run(world, { params }) {
    if (world.get(Progress).score >= params.goalScore) world.clock.status = 'won';
  },
});
