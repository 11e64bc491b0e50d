import {
  bottomRowOf,
  defineSystem,
  dropDistanceOf,
  Dropped,
  dropToRest,
  Grounded,
  isResting,
  LastLock,
  LastMove,
  lockPiece,
  LockTimer,
  NEVER,
  NOW,
  ownPieces,
  PieceLocked,
  PieceMoved,
  poseOf,
  type Entity,
  type World,
} from 'cellfall';

export default defineSystem({
  name: 'lock',
  description: 'Freezes the piece into the stack after a hard drop, or when it has been grounded for a while.',
  perPlayer: true,
  params: {
    lockDelayMs: { default: 500, min: 0, max: 60_000, unit: 'ms', description: 'How long a piece may rest.' },
    lockRestarts: {
      default: 15,
      min: 0,
      max: 1000,
      unit: 'moves',
      description: 'How often a move restarts that time.',
    },
  },
  needs: [Grounded],
  mayRead: [PieceMoved],
  emits: [PieceLocked],
  cues: [{ on: PieceLocked, sound: 'thud', effect: 'flash', tune: (tune) => tune.step() }],
  skip: rest,
  dueAtMs(world, { params }) {
    const pieces = ownPieces(world);
    let dueMs = NEVER;
    for (let at = 0; at < pieces.length; at++) {
      if (!world.has(pieces[at], LockTimer)) continue;
      dueMs = Math.min(dueMs, isAtNewLow(world, pieces[at]) ? NOW : locksAtMs(world, pieces[at], params));
    }
    return dueMs;
  },
  run(world, { params, read, emit }) {
    const timer = world.store(LockTimer);
    const pieces = ownPieces(world);
    for (const piece of pieces) {
      if (!world.has(piece, LockTimer) || !world.has(piece, LastMove)) continue;
      for (const { fromGround, rose } of piece === pieces[0] ? read(PieceMoved) : []) {
        // Some stacks let a piece kick itself upwards for ever without landing, so those kicks are counted too.
        if (timer.restarts[piece] < params.lockRestarts && (fromGround || rose)) {
          timer.restarts[piece]++;
          timer.restedMs[piece] = 0;
        } else if (rose) {
          dropToRest(world, piece);
        }
      }
      if (isAtNewLow(world, piece)) {
        timer.lowestRow[piece] = bottomRowOf(world, piece);
        timer.restarts[piece] = timer.restedMs[piece] = 0;
      }

      if (world.clock.timeMs < locksAtMs(world, piece, params)) continue;
      const byItself = !world.has(piece, Dropped);
      // A system after collision may have pushed the piece off its ledge. Nor does one lock on another that is falling.
      if (!isResting(world, piece) && (byItself || dropDistanceOf(world, piece) === 0)) continue;

      const { quarterTurns, kick } = world.store(LastMove);
      emit(PieceLocked, { pose: poseOf(world, piece), byItself, quarterTurns: quarterTurns[piece], kick: kick[piece] });
      const lastLock = world.get(LastLock);
      lastLock.happened = true;
      lastLock.lines = 0;
      lastLock.spin = 'none';
      lockPiece(world, piece);
    }
    rest(world, 1);
  },
});

function rest(world: World, ms: number): void {
  const pieces = ownPieces(world);
  for (let at = 0; at < pieces.length; at++)
    if (world.has(pieces[at], Grounded)) world.store(LockTimer).restedMs[pieces[at]] += ms;
}

/** The tick on which a piece locks if nothing moves it. The present one is still to be counted as rest. */
function locksAtMs(world: World, piece: Entity, params: { lockDelayMs: number; lockRestarts: number }): number {
  if (world.has(piece, Dropped)) return NOW;
  if (!world.has(piece, Grounded)) return NEVER;
  const { restarts, restedMs } = world.store(LockTimer);
  if (restarts[piece] >= Math.max(params.lockRestarts, 1)) return NOW;
  return world.clock.timeMs + params.lockDelayMs - restedMs[piece] - 1;
}

function isAtNewLow(world: World, piece: Entity): boolean {
  return bottomRowOf(world, piece) < world.store(LockTimer).lowestRow[piece];
}
