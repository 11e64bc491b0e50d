import { query } from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Tries } from '../../src/bot/trying/tries';
import { Locked } from '../../src/components/cell';
import { defineComponent, defineRelation } from '../../src/engine/component';
import { defineResource } from '../../src/engine/resource';
import { hashWorld } from '../../src/engine/snapshot';
import { World } from '../../src/engine/world';
import { copyWorld, restoreCopy } from '../../src/engine/world-copy';
import { findSystem } from '../../src/rulesets/system-catalogue';
import { start, tap } from '../support/play';

const KEYS = fc.array(fc.constantFrom('left', 'right', 'rotate-cw', 'hold', 'hard-drop', 'hard-drop'), {
  maxLength: 40,
});

test.each(['marathon', 'pairs', 'co-op', 'retro'])(
  'a game of %s goes on from a copy as if nothing had been tried',
  (mode) => {
    fc.assert(
      fc.property(KEYS, KEYS, KEYS, (before, tried, after) => {
        const [plain, game] = [0, 1].map(() =>
          start({ mode, strict: false, systems: (list) => [...list, findSystem('bombs')] }),
        );
        const play = (each, keys) => keys.forEach((key) => (tap(each, key), each.advance(90)));
        for (const each of [plain, game]) play(each, before);
        const first = copyWorld(game.world);
        play(game, tried);
        const [second, hash] = [copyWorld(game.world, first), game.hash()];
        for (const copy of [first, second]) new Tries(game).goBack(copy);
        expect(game.hash()).toBe(hash);
        new Tries(game).goBack(first);
        for (const each of [plain, game]) play(each, after);
        expect([game.hash(), game.world.all(Locked)]).toEqual([plain.hash(), plain.world.all(Locked)]);
        expect([...query(game.world, [Locked])].sort((a, b) => a - b)).toEqual(game.world.all(Locked));
      }),
      { numRuns: 25, seed: 1 },
    );
  },
);

test('relations come back, and what was made since is gone', () => {
  const [Leash, Age, Bag] = [
    defineRelation('Leash'),
    defineComponent('Age', { years: 'u8' }),
    defineResource('Bag', { seen: new Set() }),
  ];
  const world = new World();
  const [dog, owner] = [world.create(), world.create()];
  world.add(dog, Leash(owner));
  const [copy, hash] = [copyWorld(world), hashWorld(world)];
  world.destroy(owner);
  world.add(world.create(), Age, { years: 3 });
  world.get(Bag).seen.add(1);
  restoreCopy(world, copy);
  expect([
    world.all(Leash(owner)),
    world.all(Leash('*')),
    world.all(Age),
    world.get(Bag).seen.size,
    hashWorld(world),
  ]).toEqual([[dog], [dog], [], 0, hash]);
});
