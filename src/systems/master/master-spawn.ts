import {
  createPiece,
  defineSystem,
  isRoomFor,
  lettersPerPiece,
  LinesCleared,
  MASTER_RATE,
  ownPieces,
  Piece,
  PieceLocked,
  PieceSpawned,
  Queue,
  Settling,
  spawnPoseOf,
  ToppedOut,
} from 'cellfall';

export default defineSystem({
  name: 'master-spawn',
  description: 'Brings in the next piece inside the field after a wait, and tops out if the stack is in its way.',
  perPlayer: true,
  standsInFor: 'spawn',
  runsAtStart: true,
  framesPerSecond: MASTER_RATE,
  params: {
    entryFrames: { default: 30, min: 1, max: 120, unit: 'frames', description: 'The wait after every lock.' },
    clearFrames: { default: 41, min: 0, max: 120, unit: 'frames', description: 'The further wait after a clear.' },
  },
  state: { waitFrames: 0 },
  needs: [Queue],
  provides: [Piece],
  reads: [PieceLocked, LinesCleared],
  emits: [PieceSpawned, ToppedOut],
  run(world, { params, state, read, emit }) {
    const { timeMs, status } = world.clock;
    if (read(PieceLocked).length > 0) state.waitFrames = params.entryFrames;
    else if (state.waitFrames > 0 && timeMs >= world.get(Settling).untilMs) state.waitFrames--;
    if (read(LinesCleared).length > 0) state.waitFrames += params.clearFrames;
    const queue = world.get(Queue);
    if (ownPieces(world).length > 0 || state.waitFrames > 0 || queue.pieces === '' || status !== 'playing') return;

    const letters = lettersPerPiece(world);
    const pose = spawnPoseOf(world, queue.pieces.slice(0, letters), 'inside');
    if (!isRoomFor(world, pose)) {
      emit(ToppedOut, { because: 'blocked' });
      return;
    }
    queue.pieces = queue.pieces.slice(letters);
    createPiece(world, pose);
    emit(PieceSpawned, { timeMs });
  },
});
