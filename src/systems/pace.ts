import { LinesCleared } from '../components/events';
import { Progress } from '../components/progress';
import { MAX_PACE_POINTS, Pace, type PacePoint } from '../components/records';
import { Garbage } from '../components/resources';
import { defineSystem } from '../engine/system';

export default defineSystem({
  name: 'pace',
  description: 'Notes the time of each clear and how far the game had come, to compare with the best one.',
  onlyOnEvents: true,
  params: {
    paceOf: { default: 'score', choices: ['score', 'lines', 'garbage'], description: 'The figure that is followed.' },
  },
  reads: [LinesCleared],
  run(world, { params, read }) {
    if (read(LinesCleared).length === 0) return;
    const { points } = world.get(Pace);
    const value = params.paceOf === 'garbage' ? world.get(Garbage).cleared : world.get(Progress)[params.paceOf];
    points.push([world.clock.timeMs, value]);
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
