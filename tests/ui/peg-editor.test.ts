import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PEG_KINDS } from '../../src/geometry/pegs/board';
import { misplacedItems } from '../../src/runtime/pegs/misplacement';
import { pegLevelOf } from '../../src/runtime/pegs/peg-levels';
import { itemAt, withItem, withoutItem, withRemoval } from '../../src/ui/games/pegs/item-edits';
import { checkSaving, checkUndo } from '../support/editing';
import { block, peg, pegLevel } from '../support/pegs';

const first = pegLevel({ items: [peg(6, 6), block(6, 9, 4, 30)] });
const number = (max: number) => fc.noBias(fc.integer({ min: -100, max: max * 997 })).map((each) => each / 997);
const item = fc.oneof(
  fc.tuple(number(13), number(16), fc.constantFrom(...PEG_KINDS), number(1)).map((fields) => peg(...fields)),
  fc.tuple(number(13), number(16), number(9), number(720), number(1)).map((fields) => block(...fields)),
);
const edit = fc.oneof(
  ...Array(3).fill(
    fc.tuple(fc.nat(8), item).map(([index, each]) => (level) => {
      const next = withItem(level, Math.min(index, level.items.length), each);
      if (typeof next === 'string') return level;
      expect(misplacedItems(next.items).size).toBe(0);
      return next;
    }),
  ),
  fc.nat(4).map((index) => (level) => withoutItem(level, index)),
  fc.constantFrom('together', 'in-turn').map((removal) => (level) => withRemoval(level, removal)),
  fc.record({ grey: fc.nat(99), spooky: fc.nat(99) }).map((ammo) => (level) => ({ ...level, ammo: { ...ammo } })),
);

test('undo and redo bring back every field', () => checkUndo(first, edit));

test('whatever is saved also loads, from storage, a file and a link', () => checkSaving(first, edit));

test('a refused item says why, and the 1,001st is one', () => {
  const full = pegLevelOf({
    items: Array.from({ length: 1000 }, (_, at) =>
      peg(0.2 + (at % 40) * 0.29, 2 + Math.floor(at / 40) * 0.3, 'blue', 0.12),
    ),
  });
  expect([peg(6.2, 6), peg(0.1, 6), peg(6, 14), peg(6, 1)].map((each) => withItem(first, 2, each))).toEqual([
    'overlap',
    'off-board',
    'cannon-lane',
    'bucket-lane',
  ]);
  expect([misplacedItems(full.items).size, withItem(full, 1000, peg(6, 13))]).toEqual([0, 'too-many']);
});

test('a press takes a block along its slant', () => {
  expect(
    [
      { x: 7.5, y: 9.87 },
      { x: 7.5, y: 9 },
      { x: 6.3, y: 6 },
    ].map((point) => itemAt(first, point, 0.15)),
  ).toEqual([1, -1, 0]);
});

test("the way that lit pegs go is changed in the Workbench's list too", () => {
  const names = withRemoval(first, 'in-turn').systems.map(({ name }) => name);
  expect(names.filter((name) => name.startsWith('fade'))).toEqual(['fade-in-turn']);
});
