import { PieceLocked, PieceSpawned } from '../components/events';
import { Handling } from '../components/handling';
import { Piece } from '../components/piece';
import { InputBuffer, UP } from '../engine/input-buffer';
import { defineSystem } from '../engine/system';

export default defineSystem({
  name: 'drop-guard',
  description: 'Discards a hard drop that was meant for the piece before, or that came from a bouncing switch.',
  onlyOnEvents: true,
  state: { lockedByItself: false, guardedUntilMs: 0 },
  mayRead: [PieceLocked, PieceSpawned],
  run(world, { state, read }) {
    const now = world.clock.timeMs;
    for (const { byItself } of read(PieceLocked)) state.lockedByItself = byItself;
    for (const { timeMs } of read(PieceSpawned)) {
      if (state.lockedByItself) state.guardedUntilMs = timeMs + world.get(Handling).lockGuardMs;
      state.lockedByItself = false;
    }

    const { waiting } = world.get(InputBuffer);
    // Those of this tick are the last.
    let first = waiting.length;
    while (first > 0 && waiting[first - 1].timeMs >= now) first--;
    for (let index = first; index < waiting.length; index++) {
      const { timeMs, action, value } = waiting[index];
      if (timeMs !== now || action !== 'hard-drop' || value === UP) continue;
      if (now < state.guardedUntilMs || world.all(Piece).length === 0) waiting.splice(index--, 1);
      else state.guardedUntilMs = now + world.get(Handling).bounceGuardMs;
    }
  },
});
