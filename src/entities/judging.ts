// What can be said of where a piece is, or could go.
import { Progress } from '../components/progress';
import { Well } from '../components/resources';
import type { Entity } from '../engine/component';
import type { World } from '../engine/world';
import { leadTo, shortestStrokes, type Stroke } from '../geometry/finesse';
import { poseFits, squaresOf, wordOf } from '../geometry/grid';
import { bestPlacement } from '../geometry/placement';
import { moved, spawnPose, type Pose } from '../geometry/pose';
import { judgeAnySpin, judgeSpin, type Spin } from '../geometry/spins';
import type { Action } from '../geometry/tables/actions';
import { microsPerRow } from '../geometry/tables/gravity-table';
import { copyOfGrid, gridOf } from './grid-index';
import { poseOf } from './piece';

/** The turns and shifts that take the piece above its best place. */
export const bestKeysOf = (world: World, piece: Entity): readonly Action[] =>
  bestPlacement(gridOf(world), poseOf(world, piece)).keys;

/** `lock` is the data of `PieceLocked`. Unless `ofAnyPiece`, only a T spins. */
export function spinOfLock(
  world: World,
  lock: { pose: Pose; quarterTurns: number; kick: number },
  ofAnyPiece = false,
): Spin {
  return (ofAnyPiece ? judgeAnySpin : judgeSpin)(gridOf(world), lock.pose, lock.quarterTurns, lock.kick);
}

/** Faster than this, a piece may meet the stack before a held key has taken it to the wall. */
const FAST_MICROS_PER_ROW = 50_000;

/** The fewest strokes to where a piece has just locked, if those are at most so many. */
export function shorterWay(world: World, locked: Pose, most: number, halfTurns: boolean): readonly Stroke[] | null {
  const before = copyOfGrid(world);
  const { shapes } = before;
  for (const { x, y } of squaresOf(before, locked)) before.rows[wordOf(before, x, y)] &= ~(1 << x);
  const spawned = spawnPose(shapes, locked.kind, world.get(Well), 'above', world.player);
  const lower = moved(spawned, 0, -1);

  const from = poseFits(before, lower) ? lower : spawned;
  const way = shortestStrokes(before, from, locked, { halfTurns, sinks: false }, most);
  if (!way || microsPerRow(world.get(Progress).level) >= FAST_MICROS_PER_ROW) return way;
  // At speed the truth lies between floating and sinking, so only a way that exists in both counts against a player.
  const sinking = { halfTurns, sinks: true };
  return leadTo(before, from, locked, sinking, way) ? way : shortestStrokes(before, from, locked, sinking, most);
}
