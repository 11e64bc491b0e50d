import { BallBounced } from '../../components/pegs/events';
import { Forces, Physics } from '../../components/pegs/resources';
import { Ball, Place, Rim } from '../../components/pegs/things';
import type { Entity } from '../../engine/component';
import { defineSystem } from '../../engine/system';
import type { World } from '../../engine/world';
import { STEP_MS } from '../../physics/space';

export default defineSystem({
  name: 'physics',
  description: 'Moves the balls and the bucket, a step every 8 ms, and tells what the balls meet.',
  runsAtStart: true,
  params: {
    gravity: { default: 11, min: 0.5, max: 30, unit: 'm/s²', description: 'The pull downwards.' },
    wind: { default: 0, min: -12.5, max: 12.5, unit: 'm/s²', description: 'The push to the right.' },
    elasticity: {
      default: 0.75,
      min: 0,
      max: 1,
      description: 'The share of its speed that a new ball keeps in a bounce.',
    },
  },
  emits: [BallBounced],
  cues: [{ on: BallBounced, sound: 'tick' }],
  run(world, { params, emit }) {
    if (world.clock.timeMs % STEP_MS !== 0) return;
    Object.assign(world.get(Forces), params);
    for (const [, other] of world.get(Physics).step(params)) emit(BallBounced, { off: other < 0 ? null : other });
    follow(world, world.all(Ball, Place));
    follow(world, world.all(Rim, Place));
  },
});

function follow(world: World, things: readonly Entity[]): void {
  const { x, y, fromX, fromY } = world.store(Place);
  for (const thing of things) {
    const place = world.get(Physics).placeOf(thing);
    fromX[thing] = x[thing];
    fromY[thing] = y[thing];
    x[thing] = place.x;
    y[thing] = place.y;
  }
}
