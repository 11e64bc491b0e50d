import { BallCaught } from '../../components/pegs/events';
import { Ammo, Cannon, Physics } from '../../components/pegs/resources';
import { Ball, Rim } from '../../components/pegs/things';
import { defineSystem } from '../../engine/system';
import type { World } from '../../engine/world';
import { createThing, kindOfBall, placeOf, removeThing } from '../../entities/pegs/things';
import { BOARD, BUCKET } from '../../geometry/pegs/board';
import { STEP_MS } from '../../physics/space';

/** It stops this far from each wall, so that no ball is crushed there. */
const MARGIN = 0.7;

export default defineSystem({
  name: 'bucket',
  description: 'Moves a bucket to and fro along the bottom. A ball that falls in is given back.',
  runsAtStart: true,
  params: {
    bucketWidth: { default: 2.2, min: 0.8, max: 8, unit: 'm', description: 'From rim to rim.' },
    crossingMs: { default: 3500, min: 1500, max: 20_000, unit: 'ms', description: 'The time from side to side.' },
  },
  state: { crossings: 0.5 },
  emits: [BallCaught],
  cues: [{ on: BallCaught, sound: 'chime', effect: 'confetti' }],
  run(world, { params: { bucketWidth, crossingMs }, state, emit }) {
    if (world.clock.timeMs % STEP_MS !== 0) return;
    state.crossings = (state.crossings + STEP_MS / crossingMs) % 2;
    const share = 1 - Math.abs(1 - state.crossings);
    const eased = share * share * (3 - 2 * share);
    const middle = MARGIN + bucketWidth / 2 + eased * (BOARD.width - 2 * MARGIN - bucketWidth);
    moveRims(world, middle, bucketWidth);

    for (const ball of world.all(Ball)) {
      const [place, kind] = [placeOf(world, ball), kindOfBall(world, ball)];
      const isInside = Math.abs(place.x - middle) < bucketWidth / 2 && place.y < BUCKET.height / 2 && place.y > 0;
      // A zombie is no ammunition, and falls on.
      if (!isInside || kind === 'zombie') continue;
      removeThing(world, ball);
      if (world.get(Ammo)[world.get(Cannon).loaded] === 0) world.get(Cannon).loaded = kind;
      world.get(Ammo)[kind]++;
      emit(BallCaught, place);
    }
  },
});

function moveRims(world: World, middle: number, width: number): void {
  const placeAt = (side: number): { x: number; y: number } => ({ x: middle + (side * width) / 2, y: 0 });
  for (const side of world.all(Rim).length === 0 ? [-1, 1] : []) {
    const rim = createThing(world, placeAt(side));
    world.add(rim, Rim, { side });
    // It reaches below the floor, so that nothing comes in from under it.
    const shape = { width: BUCKET.rim, height: BUCKET.height * 2 };
    world.get(Physics).add(rim, { ...placeAt(side), shape, motion: 'moving' });
  }
  for (const rim of world.all(Rim)) world.get(Physics).moveTo(rim, placeAt(world.store(Rim).side[rim]));
}
