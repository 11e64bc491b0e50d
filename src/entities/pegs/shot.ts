import { Ammo, Cannon, Shot } from '../../components/pegs/resources';
import { Fading, Fuse, Lit } from '../../components/pegs/things';
import type { Entity } from '../../engine/component';
import { without, type World } from '../../engine/world';

/** Whether the last shot, and the clearing up after it, are over. */
export const isAtRest = (world: World): boolean => !world.get(Shot).isInPlay && world.all(Fading).length === 0;

export const canShoot = (world: World): boolean => isAtRest(world) && world.get(Ammo)[world.get(Cannon).loaded] > 0;

/** The lit pegs that nothing has begun to remove, in the order that they were hit. */
export function waitingPegs(world: World): Entity[] {
  const { order } = world.store(Lit);
  const waiting = [...world.all(Lit, without(Fading), without(Fuse))];
  return waiting.sort((a, b) => order[a] - order[b]);
}
