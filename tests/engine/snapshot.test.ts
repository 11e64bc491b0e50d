import { expect, test } from 'vitest';
import { defineComponent } from '../../src/engine/component';
import { defineEvent } from '../../src/engine/event';
import { defineResource } from '../../src/engine/resource';
import { hashWorld, restoreSnapshot, takeSnapshot } from '../../src/engine/snapshot';
import { defineSystem } from '../../src/engine/system';
import { World } from '../../src/engine/world';
import { start, tap } from '../support/play';

const Seedling = defineComponent('Seedling', { height: 'f64' });
const Rainfall = defineResource('Rainfall', { mm: 0 });
const Sown = defineEvent<{ height: number }>('Sown');

/** Uses every kind of state that a system can have. */
const garden = defineSystem({
  name: 'garden',
  description: '',
  state: { ticks: 0 },
  reads: [Sown],
  emits: [Sown],
  run(world, { state, read, emit, random }) {
    for (const { height } of read(Sown)) world.add(world.create(), Seedling, { height });
    world.get(Rainfall).mm += random(10);
    if (++state.ticks % 10 === 0) emit(Sown, { height: random(100) / 7 });
  },
});

test("a snapshot carries a new system's components, resources, state, random stream and unread events", () => {
  const options = { systems: (list) => [...list, garden] };
  const original = start(options);
  tap(original, 'hard-drop');
  original.advance(49);
  original.press('left');
  const copy = start({ ...options, seed: 99 });
  copy.restore(JSON.parse(JSON.stringify(original.snapshot())));
  expect(copy.hash()).toBe(original.hash());

  for (const game of [original, copy]) game.advance(3000);
  expect(copy.world.all(Seedling)).toHaveLength(304);
  expect(copy.view()).toEqual(original.view());
  expect(copy.hash()).toBe(original.hash());
});

test('a snapshot can be restored again and again', () => {
  const game = start({ systems: (list) => [...list, garden] });
  const [snapshot, hash] = [game.snapshot(), game.hash()];
  for (let round = 0; round < 3; round++) {
    tap(game, 'hard-drop', 'left');
    game.advance(100);
    expect(game.hash()).not.toBe(hash);
    game.restore(snapshot);
    expect(game.hash()).toBe(hash);
  }
});

test('the hash depends on what entities hold, not on their ids or order', () => {
  const hashOf = (heights: number[]) => {
    const world = new World();
    for (const height of heights) world.add(world.create(), Seedling, { height });
    return hashWorld(world);
  };
  expect(hashOf([1, 2, 3])).toBe(hashOf([3, 1, 2]));
  expect(
    new Set(
      [
        [1, 2, 3],
        [1, 2, 4],
        [1, 2],
        [1, 2, 2],
      ].map(hashOf),
    ).size,
  ).toBe(4);
});

test('reading a resource or a store changes no hash', () => {
  const world = new World();
  const hash = hashWorld(world);
  world.get(Rainfall);
  world.store(Seedling);
  expect(hashWorld(world)).toBe(hash);
});

test('state that is kept in a Set is not lost', () => {
  const Seen = defineResource('Seen', { names: new Set<string>() });
  const [world, copy] = [new World(), new World()];
  world.get(Seen).names.add('T');
  restoreSnapshot(copy, takeSnapshot(world));
  expect([...copy.get(Seen).names]).toEqual(['T']);
});

test.each([undefined, {}, 'text', { components: {}, resources: {}, ids: [1], entities: [{ Ghost: {} }] }])(
  'restoring %j is refused and loses nothing',
  (bad) => {
    const game = start();
    const hash = game.hash();
    expect(() => game.restore(bad as never)).toThrow('A snapshot must be');
    expect(game.hash()).toBe(hash);
  },
);

test('a snapshot whose component has other fields is refused before anything is lost', () => {
  const [world, other] = [new World(), new World()];
  world.add(world.create(), Seedling, { height: 2 });
  other.add(other.create(), defineComponent('Seedling', { leaves: 'u8' }));
  const hash = hashWorld(world);
  expect(() => restoreSnapshot(world, takeSnapshot(other))).toThrow('both named Seedling');
  expect(hashWorld(world)).toBe(hash);
});
