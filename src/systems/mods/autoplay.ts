import {
  bestKeysOf,
  defineSystem,
  DOWN,
  InputBuffer,
  isAccepted,
  NEVER,
  ownPieces,
  Piece,
  PieceLocked,
  pushInput,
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
    const drop = isAccepted(world, 'hard-drop') ? 'hard-drop' : 'soft-drop';
    if (drop === 'soft-drop' && read(PieceLocked).length > 0) pushInput(world, drop, UP);
    if (now < state.nextKeyAtMs || world.get(InputBuffer).waiting.length > 0) return;

    for (const piece of ownPieces(world).slice(0, 1)) {
      const pieceMs = 1000 / params.pace;
      const dropAtMs = Math.floor(world.store(Piece).spawnedAtMs[piece] + pieceMs) - 1;
      // It thinks again before every key, because a mod may have moved the piece or the stack.
      const keys = bestKeysOf(world, piece);
      const key = keys.at(0) ?? (now >= dropAtMs ? drop : null);
      state.nextKeyAtMs = now + Math.ceil(pieceMs / KEYS_PER_PIECE);
      if (key) pushInput(world, key, DOWN);
      else state.nextKeyAtMs = Math.min(state.nextKeyAtMs, dropAtMs);
      if (key && key !== 'soft-drop') pushInput(world, key, UP);
    }
  },
});
