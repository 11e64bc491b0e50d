import {
  createPiece,
  defineSystem,
  entryFrames,
  isRoomFor,
  lettersPerPiece,
  ownPieces,
  Piece,
  PieceLocked,
  PieceSpawned,
  Queue,
  RETRO_RATE,
  Settling,
  spawnPoseOf,
  ToppedOut,
  type Pose,
} from 'cellfall';

const textOf = ({ x, y, rotation }: Pose): string => String([x, y, rotation]);

export default defineSystem({
  name: 'retro-spawn',
  description:
    'Brings in the next piece 10 to 18 frames after a lock, later the higher that was. One that locks on the stack tops out.',
  perPlayer: true,
  standsInFor: 'spawn',
  runsAtStart: true,
  framesPerSecond: RETRO_RATE,
  /** `blockedAt` is where the piece came in, if the stack was there. It can still slip out. */
  state: { waitFrames: 0, blockedAt: '' },
  after: ['line-clear'],
  needs: [Queue],
  provides: [Piece],
  reads: [PieceLocked],
  emits: [PieceSpawned, ToppedOut],
  run(world, { state, read, emit }) {
    const { timeMs, status } = world.clock;
    for (const { pose } of read(PieceLocked)) {
      if (textOf(pose) === state.blockedAt) emit(ToppedOut, { because: 'blocked' });
      // A piece turns about the second row of its box.
      state.waitFrames = entryFrames(pose.y + 1);
      return;
    }
    const queue = world.get(Queue);
    if (ownPieces(world).length > 0 || timeMs < world.get(Settling).untilMs || status !== 'playing') return;
    if (state.waitFrames > 0) state.waitFrames--;
    if (state.waitFrames > 0 || queue.pieces === '') return;

    const letters = lettersPerPiece(world);
    const pose = spawnPoseOf(world, queue.pieces.slice(0, letters), 'inside');
    state.blockedAt = isRoomFor(world, pose) ? '' : textOf(pose);
    queue.pieces = queue.pieces.slice(letters);
    createPiece(world, pose);
    emit(PieceSpawned, { timeMs });
  },
});
