import { gridOf } from '../../entities/grid-index';
import { routeOfMove } from '../route';
import type { Move } from '../situation';
import { Tries } from './tries';

/** A turn is another finger's, and needs only a frame or two of its own. */
const TURN_MS = 34;
const MOST_KEYS = 60;

/** Whether keys can bring the piece to a move in time, with so long between two shifts. It leaves the copy where that ends. */
export function canReach(tries: Tries, move: Move, tapMs: number): boolean {
  const { world } = tries.game;
  if (tries.situation()?.piece.kind !== move.pose.kind && !tries.hold()) return false;
  const { locks } = tries;
  for (let keys = 0; keys < MOST_KEYS; keys++) {
    const situation = tries.situation();
    const step = situation && routeOfMove(gridOf(world), situation, move);
    if (!step || step.length === 0) return Boolean(step);
    const [{ action, rows }] = step;
    for (let taps = 0; taps < Math.max(rows, 1); taps++) tries.tap(action);
    // After its last key, the piece has all the time in the world.
    const waitMs =
      rows > 0 ? 1 : action === 'left' || action === 'right' ? (step.length > 1 ? tapMs : TURN_MS) : TURN_MS;
    if (!tries.playUntil(() => true, waitMs) || tries.locks > locks) return step.length === 1;
  }
  return false;
}
