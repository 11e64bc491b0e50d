import { SoftDropped } from '../components/events';
import { Handling } from '../components/handling';
import { HeldKeys } from '../components/held-keys';
import { Fall, Piece } from '../components/piece';
import { Progress } from '../components/progress';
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
    const keys = world.get(HeldKeys);
    const presses = keys.softDropPresses;
    const isSoft = keys.softDrop || presses > 0;
    const factor = isSoft ? world.get(Handling).softDropFactor : 1;
    keys.softDropPresses = 0;
    const { micros } = world.store(Fall);

    for (const piece of world.all(Piece)) {
      if (isResting(world, piece)) {
        micros[piece] = 0;
        continue;
      }
      micros[piece] += factor === 'instant' ? rowMicros * MAX_ROWS : factor * MICROS_PER_TICK;
      // Each press gives a row at once, so that even the shortest tap shows.
      micros[piece] = Math.max(micros[piece], Math.min(presses, MAX_ROWS) * rowMicros);

      let rows = 0;
      for (; micros[piece] >= rowMicros && tryFall(world, piece); rows++) micros[piece] -= rowMicros;
      micros[piece] %= rowMicros;
      if (rows > 0 && isSoft) emit(SoftDropped, { rows });
    }
  },
});
