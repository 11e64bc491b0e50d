import { Ammo, Cannon } from '../../components/pegs/resources';
import { Ball, Lit, Peg, type BallKind } from '../../components/pegs/things';
import { Progress, Target } from '../../components/progress';
import { hexDigest32 } from '../../engine/digest';
import { inputsLeft } from '../../engine/input-buffer';
import type { Status, World } from '../../engine/world';
import { canShoot, kindOfBall, kindOfPeg, placeOf } from '../../entities/pegs/things';
import type { AmmoKind, PegKind } from '../../geometry/pegs/board';
import type { Point } from '../../physics/body';

/** The state of a game of Pegs as plain data. */
export interface PegView {
  status: Status;
  timeMs: number;
  score: number;
  ammo: Record<AmmoKind, number>;
  loaded: AmmoKind;
  ballsInPlay: number;
  canShoot: boolean;
  /** With the zombies that are still falling. */
  pegsLeft: number;
  balls: (Point & { kind: BallKind })[];
  pegs: (Point & { kind: PegKind; isLit: boolean })[];
}

const byPlace = (a: Point, b: Point): number => a.y - b.y || a.x - b.x;

export function pegViewOf(world: World): PegView {
  const { status, timeMs } = world.clock;
  const isAboutToFire = inputsLeft(world).some(({ action }) => action === 'fire');
  return {
    status,
    timeMs,
    score: world.get(Progress).score,
    ammo: { ...world.get(Ammo) },
    loaded: world.get(Cannon).loaded,
    ballsInPlay: world.all(Ball).length,
    canShoot: status === 'playing' && canShoot(world) && !isAboutToFire,
    pegsLeft: world.all(Target).length,
    balls: world
      .all(Ball)
      .map((ball) => ({ ...placeOf(world, ball), kind: kindOfBall(world, ball) }))
      .sort(byPlace),
    pegs: world
      .all(Peg)
      .map((peg) => ({ ...placeOf(world, peg), kind: kindOfPeg(world, peg), isLit: world.has(peg, Lit) }))
      .sort(byPlace),
  };
}

/** The checksum of what a player can see, to the millimetre, as replays of version 1 have it. It must never change. */
export function pegViewHash({ status, timeMs, score, ammo, balls, pegs }: PegView): string {
  const things = [...balls, ...pegs].map((thing) => [
    Math.round(thing.x * 1000),
    Math.round(thing.y * 1000),
    thing.kind,
    'isLit' in thing && thing.isLit,
  ]);
  return hexDigest32(JSON.stringify([status, timeMs, score, ammo.grey, ammo.spooky, things]));
}
