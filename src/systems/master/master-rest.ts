import { PieceSpawned } from '../../components/events';
import { Dropped, Grounded, Piece } from '../../components/piece';
import { defineSystem } from '../../engine/system';
import { isResting } from '../../entities/movement';
import { poseOf } from '../../entities/piece';
import { MASTER_RATE } from '../../rules/master';

export default defineSystem({
  name: 'master-rest',
  description: 'Has the piece lock when it has rested for 30 frames. Only falling a row starts that time anew.',
  standsInFor: 'collision',
  framesPerSecond: MASTER_RATE,
  params: { restFrames: { default: 30, min: 1, max: 600, unit: 'frames', description: 'How long a piece may rest.' } },
  state: { frames: 0, row: 0 },
  provides: [Grounded],
  mayRead: [PieceSpawned],
  run(world, { params, state, read }) {
    for (const piece of world.all(Piece)) {
      const { y } = poseOf(world, piece);
      if (read(PieceSpawned).length > 0) Object.assign(state, { frames: 0, row: y });
      // The frame of the landing does not count.
      if (y < state.row) state.frames = 0;
      else if (isResting(world, piece) && ++state.frames >= params.restFrames) world.add(piece, Dropped);
      state.row = y;
    }
  },
});
