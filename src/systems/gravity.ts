import {
  canShift,
  defineSystem,
  Fall,
  Handling,
  HeldKeys,
  Hover,
  isResting,
  MAX_ROWS,
  microsPerRow,
  NEVER,
  NOW,
  Piece,
  Progress,
  SoftDropped,
  tryFall,
  type Entity,
  type World,
} from 'cellfall';

const MICROS_PER_TICK = 1000;

export default defineSystem({
  name: 'gravity',
  description: "Pulls the piece down at the level's speed, and faster while soft drop is held.",
  emits: [SoftDropped],
  skip: pull,
  dueAtMs: nextRowAtMs,
  run(world, { emit }) {
    pull(world, 1);
    const rowMicros = microsPerRow(world.get(Progress).level);
    const { micros } = world.store(Fall);
    const keys = world.get(HeldKeys);

    for (const piece of world.all(Piece, Fall)) {
      // Each press gives a row at once, so that even the shortest tap shows.
      micros[piece] = Math.max(micros[piece], Math.min(keys.softDropPresses, MAX_ROWS) * rowMicros);
      let rows = 0;
      while (micros[piece] >= rowMicros && tryFall(world, piece)) {
        rows++;
        micros[piece] -= rowMicros;
        if (isAtGap(world, piece)) break;
      }
      micros[piece] %= rowMicros;
      if (rows > 0 && isSoftDropping(world)) emit(SoftDropped, { rows });
    }
    keys.softDropPresses = 0;
  },
});

/** Brings each piece nearer to its next row. One that rests starts afresh. */
function pull(world: World, ms: number): void {
  const { micros } = world.store(Fall);
  const pieces = world.all(Piece, Fall);
  // By index, since an iterator would be garbage on an idle tick.
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at];
    micros[piece] = isResting(world, piece) ? 0 : micros[piece] + ms * microsPerTick(world);
  }
}

function nextRowAtMs(world: World): number {
  if (world.get(HeldKeys).softDropPresses > 0) return NOW;
  const piece = world.all(Piece, Fall).at(0);
  if (piece === undefined || isResting(world, piece)) return NEVER;
  if (microsPerTick(world) === 0) return world.get(Hover).untilMs;
  const microsLeft = microsPerRow(world.get(Progress).level) - world.store(Fall).micros[piece];
  return world.clock.timeMs + Math.ceil(microsLeft / microsPerTick(world)) - 1;
}

const isSoftDropping = (world: World): boolean =>
  world.get(HeldKeys).softDrop || world.get(HeldKeys).softDropPresses > 0;

function microsPerTick(world: World): number {
  const usual = world.clock.timeMs < world.get(Hover).untilMs ? 0 : 1;
  const factor = isSoftDropping(world) ? world.get(Handling).softDropFactor : usual;
  return factor === 'instant' ? microsPerRow(world.get(Progress).level) * MAX_ROWS : factor * MICROS_PER_TICK;
}

/** With `findGaps`, a fall ends for this tick where a held key that was blocked can shift the piece again. */
function isAtGap(world: World, piece: Entity): boolean {
  const key = world.get(HeldKeys).shifts.at(0);
  if (!key || !world.get(Handling).findGaps) return false;
  return world.clock.timeMs >= key.repeatAtMs && canShift(world, piece, key.direction);
}
