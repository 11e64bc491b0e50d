import { Position } from '../components/cell';
import { PieceLocked, PieceMoved } from '../components/events';
import { Dropped, Grounded, LastMove, LockTimer, Piece } from '../components/piece';
import { LastLock } from '../components/records';
import { defineSystem } from '../engine/system';
import { dropToRest, isResting, outlineOf } from '../entities/movement';
import { lockPiece, poseOf } from '../entities/piece';

export default defineSystem({
  name: 'lock',
  description: 'Freezes the piece into the stack after a hard drop, or when it has been grounded for a while.',
  phase: 'tick',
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

      const row = world.store(Position).y[piece] + outlineOf(world, piece).bottom;
      if (row < timer.lowestRow[piece]) {
        timer.lowestRow[piece] = row;
        timer.restarts[piece] = timer.restedMs[piece] = 0;
      }

      const outOfRestarts = timer.restarts[piece] > 0 && timer.restarts[piece] >= params.lockRestarts;
      const timeIsUp = world.has(piece, Grounded) && (++timer.restedMs[piece] >= params.lockDelayMs || outOfRestarts);
      const byItself = !world.has(piece, Dropped);
      // A system after collision may have pushed the piece off its ledge.
      if (byItself && !(timeIsUp && isResting(world, piece))) continue;

      const { quarterTurns, kick } = world.store(LastMove);
      emit(PieceLocked, { pose: poseOf(world, piece), byItself, quarterTurns: quarterTurns[piece], kick: kick[piece] });
      Object.assign(world.get(LastLock), { happened: true, lines: 0, spin: 'none' });
      lockPiece(world, piece);
    }
  },
});
