import {
  createPiece,
  defineSystem,
  isRoomFor,
  lettersPerPiece,
  LinesCleared,
  NEVER,
  ownPieces,
  Piece,
  PieceLocked,
  PieceSpawned,
  Queue,
  Settling,
  spawnPoseOf,
  ToppedOut,
  tryFall,
} from 'cellfall';

export default defineSystem({
  name: 'spawn',
  description: 'Brings in the next piece above the field, and tops out if the stack is in its way.',
  perPlayer: true,
  runsAtStart: true,
  params: {
    entryDelayMs: { default: 0, min: 0, max: 5000, unit: 'ms', description: 'The wait after every lock.' },
    clearDelayMs: { default: 0, min: 0, max: 5000, unit: 'ms', description: 'The further wait after a clear.' },
  },
  state: { readyAtMs: 0 },
  needs: [Queue],
  provides: [Piece],
  reads: [PieceLocked, LinesCleared],
  mayRead: [ToppedOut],
  emits: [PieceSpawned, ToppedOut],
  ifBefore: {
    LinesCleared: 'a clear no longer saves you at the top: the new piece is tried against the stack before the rows go',
  },
  dueAtMs(world, { state }) {
    const isNeeded = ownPieces(world).length === 0 && world.get(Queue).pieces !== '';
    return isNeeded ? Math.max(state.readyAtMs, world.get(Settling).untilMs) : NEVER;
  },
  run(world, { params, state, read, emit }) {
    const now = world.clock.timeMs;
    if (read(PieceLocked).length > 0) state.readyAtMs = now + params.entryDelayMs;
    if (read(LinesCleared).length > 0) state.readyAtMs = Math.max(state.readyAtMs, now) + params.clearDelayMs;
    if (ownPieces(world).length > 0 || now < state.readyAtMs || world.clock.status !== 'playing') return;
    if (now < world.get(Settling).untilMs) return;
    // The systems after this one decide what an overflow means, before there is a new piece.
    if (read(ToppedOut).some(({ because }) => because === 'overflow')) return;

    const queue = world.get(Queue);
    if (queue.pieces === '') return;
    const letters = lettersPerPiece(world);
    const pose = spawnPoseOf(world, queue.pieces.slice(0, letters));
    if (!isRoomFor(world, pose)) {
      emit(ToppedOut, { because: 'blocked' });
      return;
    }
    queue.pieces = queue.pieces.slice(letters);
    tryFall(world, createPiece(world, pose));
    emit(PieceSpawned, { timeMs: now });
  },
});
