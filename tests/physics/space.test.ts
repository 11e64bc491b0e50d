import { describe, expect, test } from 'vitest';
import { loadPhysics, overlap } from '../../src/physics/rapier';
import { MAX_SPEED, Space, STEP_MS } from '../../src/physics/space';

await loadPhysics();

const CALM = { gravity: 0, wind: 0 };
const ball = (x, y, velocity = { x: 0, y: 0 }, elasticity = 1) =>
  ({ shape: { radius: 0.2 }, motion: 'free', x, y, velocity, elasticity }) as const;
const run = (space: Space, ms: number, forces = CALM) =>
  Array.from({ length: ms / STEP_MS }, () => space.step(forces)).flat();
const near = (x: number, y: number) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });

function spaceOf(...bodies) {
  const space = new Space();
  for (const [id, body] of bodies.entries()) space.add(id, body);
  return space;
}

test('gravity and wind move a free body, and no other', () => {
  const space = spaceOf(ball(0, 0), { ...ball(5, 0), motion: 'fixed' }, { ...ball(9, 0), motion: 'moving' });
  run(space, 1000, { gravity: 10, wind: 4 });
  expect([0, 1, 2].map((id) => space.placeOf(id))).toMatchObject([near(2, -5), near(5, 0), near(9, 0)]);
});

test.each([
  ['a round body', { radius: 1 }, 0, 1, near(0, 5)],
  ['a line', { length: 4 }, 0, 1, near(0, 5)],
  ['a line, with half its speed', { length: 4 }, 0, 0.5, near(0, 2.5)],
  ['a slanted line', { length: 4 }, -45, 1, near(5, 0)],
  ['a turned rectangle', { width: 4, height: 0.5 }, 45, 1, near(-5, 0)],
])('a ball bounces off %s', (_name, shape, angle, elasticity, velocity) => {
  const space = spaceOf({ shape, angle, x: 0, y: 0, motion: 'fixed' }, ball(0, 3, { x: 0, y: -5 }, elasticity));
  expect(run(space, 1000)).toEqual([[1, 0]]);
  expect(space.velocityOf(1)).toMatchObject(velocity);
});

test('walls and a ceiling keep a ball in, and there is no floor', () => {
  const space = spaceOf(ball(2, 2, { x: 12, y: 3 }));
  space.enclose(4, 4);
  expect(new Set(run(space, 2400).map(([, wall]) => wall))).toEqual(new Set([-1, -2, -3]));
  expect(space.placeOf(0).y).toBeLessThan(0);
});

describe.each([0, 0.013, 0.04, 0.07, 0.11, 0.15])('from %s m further off, the fastest ball bounces', (offset) => {
  const fast = ball(-2 - offset, 0, { x: MAX_SPEED * 3, y: 0 });
  const thin = { shape: { width: 0.1, height: 3 }, x: 0, y: 0 };

  test('off the thinnest block', () => {
    const space = spaceOf(fast, { ...thin, motion: 'fixed' });
    run(space, 400);
    expect(space.placeOf(0).x).toBeLessThan(-2);
  });

  test('off a body that moves towards it', () => {
    const space = spaceOf(fast, { ...thin, motion: 'moving' });
    for (let step = 1; step <= 50; step++) {
      space.moveTo(1, { x: -step * 0.08, y: 0 });
      space.step(CALM);
      expect(space.placeOf(0).x).toBeLessThan(space.placeOf(1).x);
    }
  });

  test('off another as fast', () => {
    const space = spaceOf(fast, ball(2, 0, { x: -MAX_SPEED, y: 0 }));
    run(space, 400);
    expect([space.placeOf(0).x < -2, space.placeOf(1).x > 2]).toEqual([true, true]);
  });
});

test('a restored space goes on as the original does, with the same ids', () => {
  const pegs = Array.from({ length: 12 }, (_, index) => ({ ...ball(index % 4, index / 4), motion: 'fixed' }));
  const space = spaceOf(ball(1.05, 5), ball(2.1, 6), ...pegs);
  const forces = { gravity: 10, wind: 0 };
  space.remove(5);
  run(space, 800, forces);
  const copy = new Space();
  copy.restore(JSON.parse(JSON.stringify(space.snapshot())));
  const before = space.hash();
  const meetings = run(space, 2000, forces);
  expect([meetings.length > 0, space.hash() === before]).toEqual([true, false]);
  expect([run(copy, 2000, forces), copy.hash()]).toEqual([meetings, space.hash()]);
});

test('shapes overlap by their outline as it is turned', () => {
  const dot = { shape: { radius: 0.2 }, x: 1, y: 1 };
  expect([0, 45, -45].map((angle) => overlap(dot, { shape: { width: 4, height: 0.2 }, x: 0, y: 0, angle }))).toEqual([
    false,
    true,
    false,
  ]);
});
