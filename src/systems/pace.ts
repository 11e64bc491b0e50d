import { LinesCleared } from '../components/events';
import { addPoint, Pace } from '../components/records';
import { defineSystem } from '../engine/system';
import { PACE_STATS, pacedFigure } from './pace.stats';

export default defineSystem({
  name: 'pace',
  description: 'Notes the time of each clear and how far the game had come, to compare with the best one.',
  onlyOnEvents: true,
  params: {
    paceOf: { default: 'score', choices: ['score', 'lines', 'garbage'], description: 'The figure that is followed.' },
  },
  reads: [LinesCleared],
  stats: PACE_STATS,
  run(world, { params, read }) {
    if (read(LinesCleared).length === 0) return;
    addPoint(world.get(Pace).points, world.clock.timeMs, pacedFigure(world, { params }));
  },
});
