import { addComponent, getRelationTargets, query } from 'bitecs';
import { expect, test } from 'vitest';
import { createGame, defineComponent, defineRelation, Target } from '../../src/runtime';

const Leash = defineRelation('Leash');
const Likes = defineRelation('Likes');

function park() {
  const game = createGame({ seed: 1 });
  const { world } = game;
  const [owner, other, dog, puppy] = Array.from({ length: 4 }, () => world.create());
  return { game, world, owner, other, dog, puppy };
}

const copyOf = (game) => {
  const copy = createGame({ seed: 1 });
  copy.restore(JSON.parse(JSON.stringify(game.snapshot())));
  return copy;
};

test('a relation says who belongs to whom, to the world and to bitecs', () => {
  const { world, owner, other, dog, puppy } = park();
  world.add(puppy, Leash(other));
  world.add(dog, Leash(owner));
  expect([owner, other, '*' as const].map((target) => world.all(Leash(target)))).toEqual([
    [dog],
    [puppy],
    [dog, puppy],
  ]);
  expect([query(world, [Leash(owner)]), getRelationTargets(world, dog, Leash)]).toEqual([[dog], [owner]]);
  expect([world.componentsOf(dog), world.componentsOf(owner)]).toEqual([[Leash(owner)], []]);
  world.remove(dog, Leash(owner));
  expect([world.has(dog, Leash(owner)), world.all(Leash('*'))]).toEqual([false, [puppy]]);
});

test('snapshots, restores and hashes hold a relation', () => {
  const { game, world, owner, other, dog } = park();
  const [loose, hashes] = [game.snapshot(), [game.hash()]];
  for (const pair of [Likes(owner), Leash(other), Leash(owner)]) {
    game.restore(loose);
    world.add(dog, pair);
    hashes.push(game.hash());
  }
  expect([new Set(hashes).size, world.all(Likes(owner)), query(world, [Leash(other)])]).toEqual([4, [], []]);
  const copy = copyOf(game);
  expect([copy.world.all(Leash(owner)), query(copy.world, [Leash(owner)])]).toEqual([[dog], [dog]]);
  expect(copy.hash()).toBe(game.hash());
});

test("a relation ends with either entity, and the id's next owner does not inherit it", () => {
  const { world, owner, other, dog, puppy } = park();
  for (const pair of [Leash(owner), Likes(owner)]) world.add(dog, pair);
  world.add(owner, Likes(dog));
  world.add(puppy, Leash(other));
  world.remove(dog, Likes(owner));
  world.destroy(puppy);
  world.destroy(owner);
  expect([world.create(), world.create()]).toEqual([owner, puppy]);
  expect([world.all(Leash('*')), world.all(Likes('*')), world.componentsOf(dog)]).toEqual([[], [], []]);
});

test('a target that does not exist is refused, and nothing changes', () => {
  const { game, world, dog } = park();
  const hash = game.hash();
  expect(() => world.add(dog, Leash(99))).toThrow('The target of Leash(99) must be an entity that exists.');
  expect(() => defineRelation('')).toThrow("A relation's name must be");
  expect(game.hash()).toBe(hash);
});

test('bitecs finds what a restore brought, even of a component that is declared only later', () => {
  const game = createGame({ seed: 1, board: ['XXX.......'], targets: ['*.*.......'] });
  const targets = game.world.all(Target);
  addComponent(game.world, targets[0], defineComponent('Late'));
  const { world } = copyOf(game);
  expect([targets.length, world.all(Target), query(world, [Target])]).toEqual([2, targets, targets]);
  expect(query(world, [defineComponent('Late')])).toEqual([targets[0]]);
});
