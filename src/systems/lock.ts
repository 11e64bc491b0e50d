import { PieceLocked, PieceMoved } from '../components/events';
import { Dropped, Grounded, LastMove, LockTimer, Piece } from '../components/piece';
import { LastLock } from '../components/records';
import type { Entity } from '../engine/component';
import { defineSystem } from '../engine/system';
import { NEVER, NOW } from '../engine/timing';
import type { World } from '../engine/world';
import { bottomRowOf, dropToRest, isResting } from '../entities/movement';
import { lockPiece, poseOf } from '../entities/piece';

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
  dueAtMs(world, { params }) {
    const piece = world.all(Piece).at(0);
    if (piece === undefined) return NEVER;
    const { lowestRow, restedMs } = world.store(LockTimer);
    if (world.has(piece, Dropped) || bottomRowOf(world, piece) < lowestRow[piece]) return NOW;
    if (!world.has(piece, Grounded)) return NEVER;
    return isOutOfRestarts(world, piece, params.lockRestarts)
      ? NOW
      : world.clock.timeMs + params.lockDelayMs - restedMs[piece] - 1;
  },
  skip(world, ms) {
    for (const piece of world.all(Piece)) if (world.has(piece, Grounded)) world.store(LockTimer).restedMs[piece] += ms;
  },
  run(world, { params, read, emit }) {
    const timer = world.store(LockTimer);

    for (const piece of world.all(Piece)) {
      for (const { fromGround, rose } of read(PieceMoved)) {
        // Some stacks let a piece kick itself upwards for ever without landing, so those kicks are counted too.
        if (timer.restarts[piece] < params.lockRestarts && (fromGround || rose)) {
          timer.restarts[piece]++;
          timer.restedMs[piece] = 0;
        } else if (rose) {
          dropToRest(world, piece);
        }
      }

      const row = bottomRowOf(world, piece);
      if (row < timer.lowestRow[piece]) {
        timer.lowestRow[piece] = row;
        timer.restarts[piece] = timer.restedMs[piece] = 0;
      }

      const outOfRestarts = isOutOfRestarts(world, piece, params.lockRestarts);
      const timeIsUp = world.has(piece, Grounded) && (++timer.restedMs[piece] >= params.lockDelayMs || outOfRestarts);
      const byItself = !world.has(piece, Dropped);
      // A system after collision may have pushed the piece off its ledge.
      if (byItself && !(timeIsUp && isResting(world, piece))) continue;

      const { quarterTurns, kick } = world.store(LastMove);
      emit(PieceLocked, { pose: poseOf(world, piece), byItself, quarterTurns: quarterTurns[piece], kick: kick[piece] });
      const lastLock = world.get(LastLock);
      lastLock.happened = true;
      lastLock.lines = 0;
      lastLock.spin = 'none';
      lockPiece(world, piece);
    }
  },
});

const isOutOfRestarts = (world: World, piece: Entity, most: number): boolean =>
  world.store(LockTimer).restarts[piece] >= Math.max(most, 1);
