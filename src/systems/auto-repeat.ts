import {
  canShift,
  defineSystem,
  Grounded,
  Handling,
  HeldKeys,
  isResting,
  microsPerRow,
  NEVER,
  ownPieces,
  PieceMoved,
  Progress,
  spawnTimeOf,
  tryFall,
  tryShift,
  type Direction,
  type Entity,
  type World,
} from 'cellfall';

/** A piece that falls a row in a frame is seen to stick to the stack. */
const FRAME_MICROS = 16_667;

export default defineSystem({
  name: 'auto-repeat',
  description: 'Keeps shifting the piece while a sideways key is held.',
  perPlayer: true,
  emits: [PieceMoved],
  dueAtMs(world) {
    const key = world.get(HeldKeys).shifts.at(0);
    const piece = ownPieces(world).at(0);
    if (!key || piece === undefined) return NEVER;
    // A blocked key stays charged, so the piece slips into a gap on the tick that it passes one.
    const hasLeftLedge = world.has(piece, Grounded) && !isResting(world, piece);
    if (!canShift(world, piece, key.direction) && !hasLeftLedge) return NEVER;
    return Math.max(key.repeatAtMs, spawnTimeOf(world, piece) + world.get(Handling).dasCutMs);
  },
  run(world, { emit }) {
    const [key, piece] = [world.get(HeldKeys).shifts[0], ownPieces(world)[0]];
    const { arrMs } = world.get(Handling);
    const fromGround = isResting(world, piece);
    const hasMoved =
      arrMs === 0 ? slide(world, piece, key.direction) : tryShift(world, piece, key.direction, key.squares);
    if (!hasMoved) return;
    key.repeatAtMs = world.clock.timeMs + arrMs;
    emit(PieceMoved, { by: 'shift', fromGround, rose: false });
  },
});

/** Shifts the piece as far as it goes, and returns whether that was any distance. */
function slide(world: World, piece: Entity, direction: Direction): boolean {
  const isOnStack = isResting(world, piece) || world.has(piece, Grounded);
  const sinks = world.get(Handling).findGaps && isOnStack && fallsFast(world);
  for (let columns = 0; ; columns++) {
    if (sinks) tryFall(world, piece);
    if (!tryShift(world, piece, direction)) return columns > 0;
  }
}

function fallsFast(world: World): boolean {
  const factor = world.get(HeldKeys).softDrop ? world.get(Handling).softDropFactor : 1;
  return factor === 'instant' || microsPerRow(world.get(Progress).level) <= FRAME_MICROS * factor;
}
