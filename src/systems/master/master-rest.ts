import {
  bottomRowOf,
  defineSystem,
  Dropped,
  Grounded,
  isResting,
  LockTimer,
  MASTER_RATE,
  ownPieces,
  Piece,
  PieceSpawned,
  poseOf,
} from 'cellfall';

/** By the number of a falling piece. */
const NO_RESTS: Record<number, { frames: number; row: number }> = {};

export default defineSystem({
  name: 'master-rest',
  description: 'Has the piece lock when it has rested for 30 frames. Only falling a row starts that time anew.',
  perPlayer: true,
  standsInFor: 'collision',
  framesPerSecond: MASTER_RATE,
  params: { restFrames: { default: 30, min: 1, max: 600, unit: 'frames', description: 'How long a piece may rest.' } },

  state: { rests: NO_RESTS },
  provides: [Grounded],
  mayRead: [PieceSpawned],
  run(world, { params, state, read }) {
    for (const piece of ownPieces(world)) {
      if (!world.has(piece, LockTimer)) continue;
      const { number } = world.store(Piece);
      const [{ y }, rest] = [poseOf(world, piece), (state.rests[number[piece]] ??= { frames: 0, row: 0 })];
      const isNew = read(PieceSpawned).length > 0;
      const hasFallen = isNew ? bottomRowOf(world, piece) < world.store(LockTimer).lowestRow[piece] : y < rest.row;
      if (isNew || hasFallen) rest.frames = 0;
      // The frame of the landing does not count.
      if (!hasFallen && isResting(world, piece) && ++rest.frames >= params.restFrames) world.add(piece, Dropped);
      rest.row = y;
    }
  },
});
