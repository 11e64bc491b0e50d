import { BallDissolved, BallStuck, PegRemoved } from '../../components/pegs/events';
import { Physics, Shot } from '../../components/pegs/resources';
import { Ball, Lit } from '../../components/pegs/things';
import { defineComponent } from '../../engine/component';
import { defineSystem } from '../../engine/system';
import { placeOf, takeOff } from '../../entities/pegs/things';

/** Where a ball has stayed near, since when, and how often it has been found stuck. */
const Lingering = defineComponent('Lingering', { x: 'f64', y: 'f64', sinceMs: 'f64', tries: 'u8' });

const LOOK_EVERY_MS = 100;
const NEAR = 0.6;
const MAX_TRIES = 4;

export default defineSystem({
  name: 'unstick',
  description:
    'Frees a ball that stays in one place: first the lit pegs go, then it is kicked, and at last it dissolves.',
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
  run(world, { params, emit, random }) {
    const now = world.clock.timeMs;
    if (now % LOOK_EVERY_MS !== 0) return;
    const { x, y, sinceMs, tries } = world.store(Lingering);
    const isOverlong = now - world.get(Shot).firedAtMs >= params.longestShotMs;

    for (const ball of world.all(Ball)) {
      const place = placeOf(world, ball);
      if (!world.has(ball, Lingering)) world.add(ball, Lingering, { ...place, sinceMs: now });
      if (Math.abs(place.x - x[ball]) > NEAR || Math.abs(place.y - y[ball]) > NEAR)
        [x[ball], y[ball], sinceMs[ball]] = [place.x, place.y, now];
      if (!isOverlong && now - sinceMs[ball] < params.stuckMs) continue;
      sinceMs[ball] = now;

      if (isOverlong || tries[ball] >= MAX_TRIES) {
        takeOff(world, ball, emit);
        emit(BallDissolved, place);
      } else if (world.all(Lit).length > 0) {
        emit(BallStuck, {});
      } else {
        world.get(Physics).setVelocity(ball, { x: (random(2) - 0.5) * (4 + random(5)), y: 4 + 2 * tries[ball]++ });
      }
    }
  },
});
