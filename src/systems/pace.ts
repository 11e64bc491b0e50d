import { LinesCleared } from '../components/events';
import { MAX_PACE_POINTS, Pace, type PacePoint } from '../components/records';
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
    const { points } = world.get(Pace);
    points.push([world.clock.timeMs, pacedFigure(world, { params })]);
    if (points.length > MAX_PACE_POINTS) points.splice(mostCrowded(points), 1);
  },
});

/** The point whose neighbours are closest in time. Dropping it keeps an endless game's record small and even. */
function mostCrowded(points: readonly PacePoint[]): number {
  const gapAt = (index: number): number => points[index + 1][0] - points[index - 1][0];
  let best = 1;
  for (let index = 2; index < points.length - 1; index++) if (gapAt(index) < gapAt(best)) best = index;
  return best;
}
