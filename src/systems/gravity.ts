import { SoftDropped } from '../components/events';
import { Handling } from '../components/handling';
import { HeldKeys } from '../components/held-keys';
import { Fall, Piece } from '../components/piece';
import { Progress } from '../components/resources';
import { defineSystem } from '../engine/system';
import { isResting, tryFall } from '../entities/movement';
import { microsPerRow } from '../rules/gravity-table';
import { MAX_ROWS } from '../rules/grid';

const MICROS_PER_TICK = 1000;

export default defineSystem({
  name: 'gravity',
  description: "Pulls the piece down at the level's speed, and faster while soft drop is held.",
  phase: 'tick',
  emits: [SoftDropped],
  run(world, { emit }) {
    const rowMicros = microsPerRow(world.get(Progress).level);
    const { softDropSinceMs } = world.get(HeldKeys);
    const factor = softDropSinceMs === null ? 1 : world.get(Handling).softDropFactor;
    const { micros } = world.store(Fall);

    for (const piece of world.all(Piece)) {
      if (isResting(world, piece)) {
        micros[piece] = 0;
        continue;
      }
      micros[piece] += factor === 'instant' ? rowMicros * MAX_ROWS : factor * MICROS_PER_TICK;
      // The first row of a soft drop comes at once, so that even a short tap shows.
      if (softDropSinceMs === world.clock.timeMs) micros[piece] = Math.max(micros[piece], rowMicros);

      let rows = 0;
      for (; micros[piece] >= rowMicros && tryFall(world, piece); rows++) micros[piece] -= rowMicros;
      micros[piece] %= rowMicros;
      if (rows > 0 && softDropSinceMs !== null) emit(SoftDropped, { rows });
    }
  },
});
