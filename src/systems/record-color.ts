import { Color } from '../components/cell';
import { PieceSpawned } from '../components/events';
import { Piece } from '../components/piece';
import { Progress } from '../components/progress';
import { defineSystem } from '../engine/system';
import { NEVER } from '../engine/timing';
import { cellsOf } from '../entities/piece';
import { recordBand } from '../geometry/tables/record-bands';
import { RECORD_STAT } from './record-color.stats';

export default defineSystem({
  name: 'record-color',
  description: 'Colours each new piece by how near the score is to the best one.',
  runsAtStart: true,
  params: {
    bestScore: {
      default: 0,
      min: 0,
      max: Number.MAX_SAFE_INTEGER,
      unit: 'points',
      description: '0 for no record.',
      personal: 'bestScore',
    },
  },
  reads: [PieceSpawned],
  stats: { record: RECORD_STAT },
  // At the start too, since a piece that was in place then sent no event.
  dueAtMs: () => NEVER,
  run(world, { params }) {
    const band = recordBand(world.get(Progress).score, params.bestScore);
    for (const piece of world.all(Piece, Color))
      for (const entity of [piece, ...cellsOf(world, piece)]) world.store(Color).band[entity] = band;
  },
});
