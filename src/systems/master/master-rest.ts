import {
  bottomRowOf,
  defineSystem,
  Dropped,
  Grounded,
  isResting,
  LockTimer,
  MASTER_RATE,
  Piece,
  PieceSpawned,
  poseOf,
} from 'cellfall';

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
    for (const piece of world.all(Piece, LockTimer)) {
      const { y } = poseOf(world, piece);
      const isNew = read(PieceSpawned).length > 0;
      const hasFallen = isNew ? bottomRowOf(world, piece) < world.store(LockTimer).lowestRow[piece] : y < state.row;
      if (isNew || hasFallen) state.frames = 0;
      // The frame of the landing does not count.
      if (!hasFallen && isResting(world, piece) && ++state.frames >= params.restFrames) world.add(piece, Dropped);
      state.row = y;
    }
  },
});
