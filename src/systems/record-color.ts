import { Active, Color } from '../components/cell';
import { PieceSpawned } from '../components/events';
import { Piece } from '../components/piece';
import { Progress } from '../components/progress';
import { defineSystem } from '../engine/system';
import { recordBand } from '../rules/record-bands';

export default defineSystem({
  name: 'record-color',
  description: 'Colours each new piece by how near the score is to the best one.',
  phase: 'tick',
  runsAtStart: true,
  params: {
    bestScore: { default: 0, min: 0, max: Number.MAX_SAFE_INTEGER, unit: 'points', description: '0 for no record.' },
  },
  reads: [PieceSpawned],
  run(world, { params, read }) {
    // A piece that was in place at the start sent no event.
    if (read(PieceSpawned).length === 0 && world.clock.timeMs > 0) return;
    const band = recordBand(world.get(Progress).score, params.bestScore);
    for (const entity of [...world.all(Piece), ...world.all(Active)]) world.store(Color).band[entity] = band;
  },
});
