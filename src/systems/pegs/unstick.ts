import { BallDissolved, BallStuck, PegRemoved } from '../../components/pegs/events';
import { Physics, Shot } from '../../components/pegs/resources';
import { Ball, Lit } from '../../components/pegs/things';
import { coreComponent, type Entity } from '../../engine/component';
import { defineSystem } from '../../engine/system';
import type { World } from '../../engine/world';
import { placeOf, takeOff } from '../../entities/pegs/things';
import { MAX_SPEED } from '../../physics/space';

/** Where a ball has stayed near and since when, how low it has got and when, and how often it has been kicked. */
const Lingering = coreComponent('Lingering', {
  x: 'f64',
  y: 'f64',
  sinceMs: 'f64',
  lowest: 'f64',
  lowestAtMs: 'f64',
  kicks: 'u8',
});

const LOOK_EVERY_MS = 100;
const NEAR = 0.6;
/** A ball that keeps moving but gets no lower, as in a cup, is given this many times as long. */
const PATIENCE = 2.5;
const MAX_KICKS = 4;

export default defineSystem({
  name: 'unstick',
  description:
    'Frees a ball that stays in one place or gets no lower: first the lit pegs go, then it is kicked, and at last it dissolves.',
  params: {
    stuckMs: {
      default: 1200,
      min: 300,
      max: 10_000,
      unit: 'ms',
      description: 'How long a ball may stay in one place.',
    },
    longestShotMs: {
      default: 30_000,
      min: 5000,
      max: 120_000,
      unit: 'ms',
      description: 'After this, every ball dissolves.',
    },
  },
  emits: [BallStuck, BallDissolved, PegRemoved],
  cues: [{ on: BallDissolved, sound: 'swap', effect: 'flash' }],
  run(world, { params, emit, random }) {
    const now = world.clock.timeMs;
    if (now % LOOK_EVERY_MS !== 0) return;
    const { sinceMs, lowestAtMs, kicks } = world.store(Lingering);
    const isOverlong = now - world.get(Shot).firedAtMs >= params.longestShotMs;

    for (const ball of world.all(Ball)) {
      if (!isStuck(world, ball, params.stuckMs) && !isOverlong) continue;
      sinceMs[ball] = lowestAtMs[ball] = now;

      if (isOverlong || kicks[ball] >= MAX_KICKS) {
        const place = placeOf(world, ball);
        takeOff(world, ball, emit);
        emit(BallDissolved, place);
      } else if (world.all(Lit).length > 0) {
        emit(BallStuck, {});
      } else {
        world.get(Physics).setVelocity(ball, { x: (random(2) - 0.5) * (4 + random(5)), y: 4 + 2 * kicks[ball]++ });
      }
    }
  },
});

function isStuck(world: World, ball: Entity, stuckMs: number): boolean {
  const now = world.clock.timeMs;
  const place = placeOf(world, ball);
  const { x, y, sinceMs, lowest, lowestAtMs } = world.store(Lingering);
  if (!world.has(ball, Lingering)) world.add(ball, Lingering, { ...place, sinceMs: now, lowest: Infinity });
  // Further than it can fly between two looks, so something has put it there.
  const wasMoved = place.y - y[ball] > NEAR + (MAX_SPEED * LOOK_EVERY_MS) / 1000;
  if (wasMoved || place.y < lowest[ball] - NEAR) [lowest[ball], lowestAtMs[ball]] = [place.y, now];
  if (Math.abs(place.x - x[ball]) > NEAR || Math.abs(place.y - y[ball]) > NEAR)
    [x[ball], y[ball], sinceMs[ball]] = [place.x, place.y, now];
  const isBackDown = place.y < lowest[ball] + NEAR / 3;
  return now - sinceMs[ball] >= stuckMs || (isBackDown && now - lowestAtMs[ball] >= stuckMs * PATIENCE);
}
