import { PegRemoved } from '../../components/pegs/events';
import { Progress, SCORE_STAT } from '../../components/progress';
import { defineSystem } from '../../engine/system';
import { POINTS_PER_PEG } from '../../geometry/pegs/board';

export default defineSystem({
  name: 'peg-points',
  description: 'Awards points for each peg as it leaves the board.',
  params: { pegPoints: { default: POINTS_PER_PEG, min: 0, max: 1000, unit: 'points', description: 'For one peg.' } },
  onlyOnEvents: true,
  reads: [PegRemoved],
  stats: { score: SCORE_STAT },
  run(world, { params, read }) {
    world.get(Progress).score += read(PegRemoved).length * params.pegPoints;
  },
});
