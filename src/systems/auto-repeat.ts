import { PieceMoved } from '../components/events';
import { Handling } from '../components/handling';
import { HeldKeys } from '../components/held-keys';
import { Piece } from '../components/piece';
import { defineSystem } from '../engine/system';
import { isResting, tryShift } from '../entities/movement';

export default defineSystem({
  name: 'auto-repeat',
  description: 'Keeps shifting the piece while a sideways key is held.',
  phase: 'tick',
  emits: [PieceMoved],
  run(world, { emit }) {
    const now = world.clock.timeMs;
    const key = world.get(HeldKeys).shifts.at(0);
    if (!key || now < key.repeatAtMs) return;

    const { arrMs, dasCutMs } = world.get(Handling);
    for (const piece of world.all(Piece)) {
      if (now < world.store(Piece).spawnedAtMs[piece] + dasCutMs) continue;
      const fromGround = isResting(world, piece);
      // A blocked key stays charged, so the piece slips into a gap on the tick that it passes one.
      if (!tryShift(world, piece, key.direction)) continue;
      while (arrMs === 0 && tryShift(world, piece, key.direction));
      key.repeatAtMs = now + arrMs;
      emit(PieceMoved, { by: 'shift', fromGround, rose: false });
    }
  },
});
