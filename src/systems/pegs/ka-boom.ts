import { PegExploded, PegLit, PegRemoved } from '../../components/pegs/events';
import { Physics } from '../../components/pegs/resources';
import { Ball, Fuse, Lit, Peg, Circle } from '../../components/pegs/things';
import type { Entity } from '../../engine/component';
import { defineSystem } from '../../engine/system';
import type { World } from '../../engine/world';
import { kindOfPeg, placeOf, takeOff } from '../../entities/pegs/things';
import type { Point } from '../../physics/body';

export default defineSystem({
  name: 'ka-boom',
  description: 'Explodes a Ka-Boom peg that is hit. It takes the pegs near it, throws balls, and sets off others.',
  params: {
    reach: { default: 1.6, min: 0.5, max: 6, unit: 'm', description: 'How far the blast goes.' },
    throwSpeed: { default: 8, min: 0, max: 20, unit: 'm/s', description: 'What it adds to the speed of a ball.' },
    fuseMs: { default: 140, min: 1, max: 2000, unit: 'ms', description: 'The wait between the links of a chain.' },
  },
  reads: [PegLit],
  emits: [PegExploded, PegRemoved],
  cues: [{ on: PegExploded, sound: 'boom', effect: 'blast' }],
  run(world, { params: { reach, throwSpeed, fuseMs }, read, emit }) {
    const now = world.clock.timeMs;
    for (const { peg, kind } of read(PegLit)) {
      if (kind === 'ka-boom' && world.has(peg, Lit)) world.add(peg, Fuse, { untilMs: now });
    }
    for (const bomb of world.all(Fuse)) {
      if (world.store(Fuse).untilMs[bomb] > now) continue;
      const centre = placeOf(world, bomb);
      const isNear = (thing: Entity): boolean =>
        distance(world, thing, centre) - world.store(Circle).radius[thing] <= reach;
      takeOff(world, bomb, emit);
      emit(PegExploded, { ...centre, reach });
      for (const peg of world.all(Peg, Circle).filter(isNear)) {
        if (kindOfPeg(world, peg) !== 'ka-boom') takeOff(world, peg, emit);
        else if (!world.has(peg, Fuse)) world.add(peg, Fuse, { untilMs: now + fuseMs });
      }
      for (const ball of world.all(Ball, Circle).filter(isNear)) throwFrom(world, ball, centre, throwSpeed);
    }
  },
});

function distance(world: World, thing: Entity, from: Point): number {
  const { x, y } = placeOf(world, thing);
  return Math.sqrt((x - from.x) * (x - from.x) + (y - from.y) * (y - from.y));
}

function throwFrom(world: World, ball: Entity, centre: Point, speed: number): void {
  const [place, velocity] = [placeOf(world, ball), world.get(Physics).velocityOf(ball)];
  const push = speed / Math.max(distance(world, ball, centre), 0.01);
  world
    .get(Physics)
    .setVelocity(ball, { x: velocity.x + (place.x - centre.x) * push, y: velocity.y + (place.y - centre.y) * push });
}
