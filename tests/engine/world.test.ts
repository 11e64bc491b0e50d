import { addComponent, getAllEntities, observe, onRemove, query, removeComponent, removeEntity } from 'bitecs';
import { expect, test } from 'vitest';
import { defineComponent, USUAL_CAPACITY } from '../../src/engine/component';
import { defineResource } from '../../src/engine/resource';
import { restoreSnapshot, takeSnapshot } from '../../src/engine/snapshot';
import { without, World } from '../../src/engine/world';
import fc from 'fast-check';

const Health = defineComponent('Health', { points: 'i16' });
const Tally = defineResource('Tally', { counts: [0] });

function make(world: World, points: number) {
  const entity = world.create();
  world.add(entity, Health, { points });
  return entity;
}

test('two worlds share neither stores nor resources', () => {
  const [a, b] = [new World(), new World()];
  const [inA, inB] = [make(a, 5), make(b, 9)];
  a.get(Tally).counts.push(1);
  expect(inA).toBe(inB);
  expect([a.store(Health).points[inA], b.store(Health).points[inB]]).toEqual([5, 9]);
  expect(b.get(Tally).counts).toEqual([0]);
});

test('a recycled id starts from zero', () => {
  const world = new World();
  const old = make(world, 7);
  world.destroy(old);
  const entity = world.create();
  world.add(entity, Health);
  expect([entity, world.store(Health).points[entity]]).toEqual([old, 0]);
});

test('a loop sees every entity once, even when it removes them and asks again', () => {
  const world = new World();
  for (const points of [1, 2, 3, 4]) make(world, points);
  const left = world.all(Health).map((entity) => {
    world.destroy(entity);
    return world.all(Health).length;
  });
  expect(left).toEqual([3, 2, 1, 0]);
});

test('the same list comes back until its members change, also through bitecs itself', () => {
  const world = new World();
  make(world, 1);
  const list = world.all(Health);
  expect(world.all(Health)).toBe(list);
  addComponent(world, world.create(), Health);
  expect([list.length, world.all(Health).length]).toEqual([1, 2]);
});

test('the list is in order of id and agrees with bitecs, whenever either is asked', () => {
  const change = fc.tuple(
    fc.constantFrom(
      'make',
      'destroy',
      'add',
      'remove',
      'ask',
      'query',
      'save',
      'restore',
      addComponent,
      removeComponent,
      removeEntity,
    ),
    fc.nat(),
  );
  const property = fc.property(fc.array(change, { minLength: 60 }), (changes) => {
    const world = new World();
    let saved = takeSnapshot(world);
    for (const [how, pick] of changes) {
      const entities = getAllEntities(world);
      const entity = entities[pick % entities.length];
      if (how === 'make' || !entity) make(world, 1);
      else if (typeof how === 'function') how(world, entity, Health);
      else if (how === 'save') saved = takeSnapshot(world);
      else if (how === 'restore') restoreSnapshot(world, saved);
      else if (how === 'destroy') world.destroy(entity);
      else if (how === 'ask') world.all(Health);
      else if (how === 'query') query(world, [Health]);
      else world[how](entity, Health);
    }
    expect(world.all(Health)).toEqual([...query(world, [Health])].sort((a, b) => a - b));
    expect(Array.from({ length: 99 }, (_, entity) => entity).filter((entity) => world.has(entity, Health))).toEqual(
      world.all(Health),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("asking the world makes no loop over bitecs' own query skip an entity", () => {
  const world = new World();
  for (const points of [1, 2, 3, 4]) make(world, points);
  const left = [];
  for (const entity of query(world, [Health])) {
    world.destroy(entity);
    left.push(world.all(Health).length);
  }
  expect(left).toEqual([3, 2, 1, 0]);
});

test('an observer that asks while an entity is being destroyed leaves no stale list', () => {
  const world = new World();
  const [first, second] = [make(world, 1), make(world, 2)];
  world.all(Health);
  observe(world, onRemove(Health), () => void world.all(Health));
  world.destroy(first);
  expect(world.all(Health)).toEqual([second]);
});

test('a query of several terms finds all, some or none', () => {
  const Sick = defineComponent('Sick');
  const world = new World();
  const [well, sick] = [make(world, 1), make(world, 2)];
  expect([world.all(Health, Sick), world.all(Health, without(Sick))]).toEqual([[], [well, sick]]);
  world.add(sick, Sick);
  expect([world.all(Health, Sick), world.all(Health, without(Sick))]).toEqual([[sick], [well]]);
  expect(world.all(Health, Health, Health, Sick)).toEqual([sick]);
});

test('more components than fit in one mask are told apart', () => {
  const world = new World();
  const tags = Array.from({ length: 70 }, (_, index) => defineComponent(`Tag${index}`));
  const entity = world.create();
  const some = tags.filter((_, index) => index % 3 === 0);
  for (const tag of tags) world[some.includes(tag) ? 'add' : 'remove'](entity, tag);
  expect(tags.filter((tag) => world.has(entity, tag))).toEqual(some);
});

test('two different components under one name are an error', () => {
  const world = new World();
  make(world, 1);
  expect(() => world.store(defineComponent('Health', { hearts: 'u8' }))).toThrow('both named Health');
});

test('a reloaded declaration finds its data by name', () => {
  const world = new World();
  const entity = make(world, 5);
  const reloaded = defineComponent('Health', { points: 'i16' });
  expect([world.all(reloaded), world.store(reloaded).points[entity]]).toEqual([[entity], 5]);
});

test('one entity too many is an error, not a lost write', () => {
  const world = new World();
  for (let count = 0; count < USUAL_CAPACITY; count++) make(world, 1);
  expect(() => world.create()).toThrow('at most 2047 entities');
  expect(world.store(Health).points[USUAL_CAPACITY]).toBe(1);
});

test('names that share an index keep their own data', () => {
  const world = new World();
  const entity = world.create();
  const declared = Array.from({ length: 600 }, (_, at) => ({
    resource: defineResource(`Count${at}`, { at }),
    component: defineComponent(`Field${at}`, { at: 'i16' }),
  }));
  for (const [at, { component }] of declared.entries()) world.add(entity, component, { at });
  expect(
    declared.map(({ resource, component }) => [world.get(resource).at, world.store(component).at[entity]]),
  ).toEqual(declared.map((_, at) => [at, at]));
});
