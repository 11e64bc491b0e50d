import {
  AFTER_A_WAIT,
  defineSystem,
  discardInputs,
  Handling,
  InputBuffer,
  ownPieces,
  PieceLocked,
  PieceSpawned,
  UP,
  type World,
} from 'cellfall';

export default defineSystem({
  name: 'drop-guard',
  description: 'Discards a hard drop that was meant for the piece before, or that came from a bouncing switch.',
  perPlayer: true,
  onlyOnEvents: true,
  state: { lockedByItself: false, guardedUntilMs: 0 },
  mayRead: [PieceLocked, PieceSpawned],
  run(world, { state, read }) {
    for (const { byItself } of read(PieceLocked)) state.lockedByItself = byItself;
    for (const { timeMs } of read(PieceSpawned)) {
      if (state.lockedByItself) state.guardedUntilMs = timeMs + world.get(Handling).lockGuardMs;
      state.lockedByItself = false;
    }

    if (world.get(InputBuffer).waiting.length > 0) guard(world, state);
  },
});

function guard(world: World, state: { guardedUntilMs: number }): void {
  const now = world.clock.timeMs;
  let isUp = false;
  discardInputs(world, now, ({ timeMs, action, value }) => {
    if (timeMs !== now || action !== 'hard-drop') return false;
    // A release of what is up already would only be in the way.
    const isGuarded = now < state.guardedUntilMs && value !== AFTER_A_WAIT;
    if (value === UP ? isUp : isGuarded || ownPieces(world).length === 0) return true;
    isUp = value === UP;
    if (!isUp) state.guardedUntilMs = now + world.get(Handling).bounceGuardMs;
    return false;
  });
}
