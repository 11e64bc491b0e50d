import { Piece } from '../components/piece';
import type { World } from '../engine/world';
import { gridOf } from '../entities/grid-index';
import { poseOf } from '../entities/piece';
import { bestPlacement } from '../rules/placement';
import type { Pose } from '../rules/pose';

/** Where the autoplayer would put the falling piece, from where it is now. */
export function hintOf(world: World): Pose | null {
  const piece = world.all(Piece).at(0);
  return piece === undefined ? null : bestPlacement(gridOf(world), poseOf(world, piece)).pose;
}
