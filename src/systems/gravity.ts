import { SoftDropped } from '../components/events';
import { Handling } from '../components/handling';
import { HeldKeys } from '../components/held-keys';
import { Fall, Piece } from '../components/piece';
import { Progress } from '../components/progress';
import { Hover } from '../components/resources';
import type { Entity } from '../engine/component';
import { defineSystem } from '../engine/system';
import { NEVER, NOW } from '../engine/timing';
import type { World } from '../engine/world';
import { canShift, isResting, tryFall } from '../entities/movement';
import { microsPerRow } from '../rules/gravity-table';
import { MAX_ROWS } from '../rules/grid';

const MICROS_PER_TICK = 1000;

export default defineSystem({
  name: 'gravity',
  description: "Pulls the piece down at the level's speed, and faster while soft drop is held.",
  emits: [SoftDropped],
  dueAtMs(world) {
    if (world.get(HeldKeys).softDropPresses > 0) return NOW;
    const piece = world.all(Piece).at(0);
    if (piece === undefined) return NEVER;
    const micros = world.store(Fall).micros[piece];
    if (isResting(world, piece)) return micros === 0 ? NEVER : NOW;
    if (microsPerTick(world) === 0) return world.get(Hover).untilMs;
    const microsLeft = microsPerRow(world.get(Progress).level) - micros;
    return world.clock.timeMs + Math.ceil(microsLeft / microsPerTick(world)) - 1;
  },
  skip(world, ms) {
    for (const piece of world.all(Piece)) {
      if (!isResting(world, piece)) world.store(Fall).micros[piece] += ms * microsPerTick(world);
    }
  },
  run(world, { emit }) {
    const rowMicros = microsPerRow(world.get(Progress).level);
    const keys = world.get(HeldKeys);
    const presses = keys.softDropPresses;
    const isSoft = keys.softDrop || presses > 0;
    const step = microsPerTick(world);
    keys.softDropPresses = 0;
    const { micros } = world.store(Fall);

    for (const piece of world.all(Piece)) {
      if (isResting(world, piece)) {
        micros[piece] = 0;
        continue;
      }
      micros[piece] += step;
      // Each press gives a row at once, so that even the shortest tap shows.
      micros[piece] = Math.max(micros[piece], Math.min(presses, MAX_ROWS) * rowMicros);

      let rows = 0;
      while (micros[piece] >= rowMicros && tryFall(world, piece)) {
        rows++;
        micros[piece] -= rowMicros;
        if (isAtGap(world, piece)) break;
      }
      micros[piece] %= rowMicros;
      if (rows > 0 && isSoft) emit(SoftDropped, { rows });
    }
  },
});

function microsPerTick(world: World): number {
  const { softDrop, softDropPresses } = world.get(HeldKeys);
  const usual = world.clock.timeMs < world.get(Hover).untilMs ? 0 : 1;
  const factor = softDrop || softDropPresses > 0 ? world.get(Handling).softDropFactor : usual;
  return factor === 'instant' ? microsPerRow(world.get(Progress).level) * MAX_ROWS : factor * MICROS_PER_TICK;
}

/** With `findGaps`, a fall ends for this tick where a held key that was blocked can shift the piece again. */
function isAtGap(world: World, piece: Entity): boolean {
  const key = world.get(HeldKeys).shifts.at(0);
  if (!key || !world.get(Handling).findGaps) return false;
  return world.clock.timeMs >= key.repeatAtMs && canShift(world, piece, key.direction);
}
