import {
  bestKeysOf,
  defineSystem,
  DOWN,
  inputsLeft,
  isAccepted,
  NEVER,
  ownPieces,
  PieceLocked,
  pushInput,
  spawnTimeOf,
  UP,
} from 'cellfall';

/** Nearly every placement takes at most this many keys, the drop included. */
const KEYS_PER_PIECE = 7;

export default defineSystem({
  name: 'autoplay',
  description: 'Plays by pressing keys, one at a time, at a steady pace. It never holds, tucks or spins.',
  perPlayer: true,
  params: {
    pace: { default: 1.5, min: 0.2, max: 10, unit: 'pieces/s', description: 'A beginner plays 0.5 and an expert 3.' },
  },
  state: { nextKeyAtMs: 0 },
  mayRead: [PieceLocked],
  dueAtMs: (world, { state }) => (ownPieces(world).length > 0 ? state.nextKeyAtMs : NEVER),
  run(world, { params, state, read }) {
    const now = world.clock.timeMs;
    // Where there is no hard drop, it holds soft drop down until the piece has locked.
    const drop = (): string => (isAccepted(world, 'hard-drop') ? 'hard-drop' : 'soft-drop');
    if (read(PieceLocked).length > 0 && drop() === 'soft-drop') pushInput(world, 'soft-drop', UP);
    if (now < state.nextKeyAtMs || inputsLeft(world).length > 0) return;
    const piece = ownPieces(world).at(0);
    if (piece === undefined) return;

    const pieceMs = 1000 / params.pace;
    state.nextKeyAtMs = now + Math.ceil(pieceMs / KEYS_PER_PIECE);
    // It thinks again before every key, because a mod may have moved the piece or the stack.
    let key: string | undefined = bestKeysOf(world, piece).at(0);
    if (!key) {
      const dropAtMs = Math.floor(spawnTimeOf(world, piece) + pieceMs) - 1;
      if (now < dropAtMs) {
        state.nextKeyAtMs = Math.min(state.nextKeyAtMs, dropAtMs);
        return;
      }
      key = drop();
    }
    pushInput(world, key, DOWN);
    if (key !== 'soft-drop') pushInput(world, key, UP);
  },
});
