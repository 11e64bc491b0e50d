import { PegRemoved } from '../../components/pegs/events';
import { Ammo, Cannon, Forces, Physics, Shot } from '../../components/pegs/resources';
import {
  Ball,
  BALL_KINDS,
  Block,
  Circle,
  Fading,
  Fuse,
  Lit,
  Peg,
  Place,
  type BallKind,
} from '../../components/pegs/things';
import { Target } from '../../components/progress';
import type { Entity } from '../../engine/component';
import type { SystemContext } from '../../engine/system';
import { without, type World } from '../../engine/world';
import { PEG_KINDS, type Item, type PegKind } from '../../geometry/pegs/board';
import type { Placed, Point } from '../../physics/body';

// Make, move and remove things only through these functions. They keep each entity and its body together.

type Emit = SystemContext['emit'];

export function placeOf(world: World, thing: Entity): Point {
  const { x, y } = world.store(Place);
  return { x: x[thing], y: y[thing] };
}

export const kindOfPeg = (world: World, peg: Entity): PegKind => PEG_KINDS[world.store(Peg).kind[peg]];
export const kindOfBall = (world: World, ball: Entity): BallKind => BALL_KINDS[world.store(Ball).kind[ball]];

export function shapeOfItem(item: Item): Placed {
  const { x, y } = item;
  return item.kind === 'block'
    ? { x, y, angle: item.angle, shape: { width: item.width, height: item.height } }
    : { x, y, shape: { radius: item.radius } };
}

export function createThing(world: World, { x, y }: Point): Entity {
  const thing = world.create();
  world.add(thing, Place, { x, y, fromX: x, fromY: y });
  return thing;
}

export function createItem(world: World, item: Item): Entity {
  const thing = createThing(world, item);
  if (item.kind === 'block') {
    world.add(thing, Block, item);
  } else {
    world.add(thing, Circle, item);
    world.add(thing, Peg, { kind: PEG_KINDS.indexOf(item.kind) });
    world.add(thing, Target);
  }
  world.get(Physics).add(thing, { ...shapeOfItem(item), motion: 'fixed' });
  return thing;
}

export function createBall(world: World, kind: BallKind, place: Point, radius: number, velocity: Point): Entity {
  const ball = createThing(world, place);
  world.add(ball, Circle, { radius });
  world.add(ball, Ball, { kind: BALL_KINDS.indexOf(kind) });
  const { elasticity } = world.get(Forces);
  world.get(Physics).add(ball, { ...place, shape: { radius }, motion: 'free', elasticity, velocity });
  return ball;
}

/** At once, with no trail to draw from where it was. */
export function teleport(world: World, thing: Entity, { x, y }: Point): void {
  world.add(thing, Place, { x, y, fromX: x, fromY: y });
  world.get(Physics).moveTo(thing, { x, y });
}

export function removeThing(world: World, thing: Entity): void {
  world.get(Physics).remove(thing);
  world.destroy(thing);
}

/** The caller must list `PegRemoved` among its events. A zombie that has woken is still a peg to be cleared. */
export function takeOff(world: World, thing: Entity, emit: Emit, note: number | null = null): void {
  const kind = world.has(thing, Peg) ? kindOfPeg(world, thing) : 'zombie';
  if (world.has(thing, Target)) emit(PegRemoved, { ...placeOf(world, thing), kind, note });
  removeThing(world, thing);
}

export function takeOffFaded(world: World, emit: Emit): void {
  const { untilMs, note } = world.store(Fading);
  for (const peg of world.all(Fading)) {
    if (untilMs[peg] <= world.clock.timeMs) takeOff(world, peg, emit, note[peg] < 0 ? null : note[peg]);
  }
}

/** Whether the last shot, and the clearing up after it, are over. */
export const isAtRest = (world: World): boolean => !world.get(Shot).isInPlay && world.all(Fading).length === 0;

export const canShoot = (world: World): boolean => isAtRest(world) && world.get(Ammo)[world.get(Cannon).loaded] > 0;

/** The lit pegs that nothing has begun to remove, in the order that they were hit. */
export function waitingPegs(world: World): Entity[] {
  const { order } = world.store(Lit);
  const waiting = [...world.all(Lit, without(Fading), without(Fuse))];
  return waiting.sort((a, b) => order[a] - order[b]);
}
