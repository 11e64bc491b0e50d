import { LinesCleared } from '../components/events';
import { Progress } from '../components/resources';
import { defineSystem } from '../engine/system';
import { linePoints } from '../rules/points';

export default defineSystem({
  name: 'scoring',
  description: 'Gives points for cleared lines: more for more at once.',
  phase: 'tick',
  reads: [LinesCleared],
  run(world, { read }) {
    for (const { rows } of read(LinesCleared)) world.get(Progress).score += linePoints(rows.length);
  },
});
