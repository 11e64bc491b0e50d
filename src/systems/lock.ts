import {
  bottomRowOf,
  defineSystem,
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
  Piece,
  PieceLocked,
  PieceMoved,
  poseOf,
  type Entity,
  type World,
} from 'cellfall';

export default defineSystem({
  name: 'lock',
  description: 'Freezes the piece into the stack after a hard drop, or when it has been grounded for a while.',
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
    const piece = world.all(Piece, LockTimer).at(0);
    return piece === undefined ? NEVER : isAtNewLow(world, piece) ? NOW : locksAtMs(world, piece, params);
  },
  run(world, { params, read, emit }) {
    const timer = world.store(LockTimer);
    for (const piece of world.all(Piece, LockTimer, LastMove)) {
      for (const { fromGround, rose } of read(PieceMoved)) {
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
      // A system after collision may have pushed the piece off its ledge.
      if (byItself && !isResting(world, piece)) continue;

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
  const pieces = world.all(Piece, Grounded, LockTimer);
  for (let at = 0; at < pieces.length; at++) world.store(LockTimer).restedMs[pieces[at]] += ms;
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
