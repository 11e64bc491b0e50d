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
  ownPieces,
  Progress,
  SoftDropped,
  tryFall,
  type Entity,
  type World,
} from 'cellfall';

const MICROS_PER_TICK = 1000;
/** More would not fit in the component, and this is a fall through any well. */
const MOST_MICROS = 1e9;

export default defineSystem({
  name: 'gravity',
  description: "Pulls the piece down at the level's speed, and faster while soft drop is held.",
  perPlayer: true,
  params: {
    pullFactor: { default: 1, min: 1, max: 40, unit: '×', description: 'How many rows it falls in the time of one.' },
  },
  emits: [SoftDropped],

  skip: (world, ms, { params }) => pull(world, ms * params.pullFactor),
  dueAtMs: (world, { params }) => nextRowAtMs(world, params.pullFactor),

  run(world, { params, emit }) {
    pull(world, params.pullFactor);
    const rowMicros = microsPerRow(world.get(Progress).level);
    const { micros } = world.store(Fall);
    const keys = world.get(HeldKeys);
    for (const piece of ownPieces(world)) {
      if (!world.has(piece, Fall)) continue;
      // Each press gives a row at once, so that even the shortest tap shows.
      micros[piece] = Math.max(micros[piece], Math.min(keys.softDropPresses * params.pullFactor, MAX_ROWS) * rowMicros);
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
  const pieces = ownPieces(world);
  // By index, since an iterator would be garbage on an idle tick.
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at];
    micros[piece] = isResting(world, piece) ? 0 : Math.min(micros[piece] + ms * microsPerTick(world), MOST_MICROS);
  }
}

function nextRowAtMs(world: World, factor: number): number {
  if (world.get(HeldKeys).softDropPresses > 0) return NOW;
  const pieces = ownPieces(world);
  let furthest = -Infinity;
  for (let at = 0; at < pieces.length; at++)
    if (world.has(pieces[at], Fall) && !isResting(world, pieces[at]))
      furthest = Math.max(furthest, world.store(Fall).micros[pieces[at]]);
  if (furthest === -Infinity) return NEVER;
  if (microsPerTick(world) === 0) return world.get(Hover).untilMs;
  const microsLeft = microsPerRow(world.get(Progress).level) - furthest;
  return world.clock.timeMs + Math.ceil(microsLeft / microsPerTick(world) / factor) - 1;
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
