import fc from 'fast-check';
import { expect, test } from 'vitest';
import { levelOfBoard } from '../../src/formats/level/block-level';
import { rulesetData } from '../../src/formats/ruleset/ruleset-file';
import { resolveWell } from '../../src/rulesets/resolve-well';
import { shippedRulesets } from '../../src/runtime/lists/ruleset-mode';
import {
  cleared,
  mirrored,
  painted,
  onlyPieces,
  shifted,
  withAllMarked,
  withRowFilled,
  withRuleset,
} from '../../src/ui/games/blocks/board-edits';
import { Editing } from '../../src/ui/levels/editing';
import { checkSaving, checkUndo } from '../support/editing';

const first = levelOfBoard(['J.........', 'JJJ..S...X'], { queue: 'JSI', count: 3 });
const square = fc.record({ x: fc.nat(19), y: fc.nat(32) });
const paint = fc.option(fc.record({ letter: fc.constantFrom(...'XIOTJLSZ'), isTarget: fc.boolean() }));
const well = fc.record({
  width: fc.integer({ min: 5, max: 20 }),
  height: fc.integer({ min: 8, max: 30 }),
  pieces: fc.constantFrom('IOT', 'ifx'),
  colors: fc.option(fc.constant('rgb'), { nil: undefined, freq: 2 }),
});

const edit = fc.oneof(
  fc.tuple(fc.constantFrom(painted, withRowFilled), square, paint).map(
    ([tool, at, brush]) =>
      (level) =>
        tool(level, at, brush),
  ),
  fc
    .record({ x: fc.integer({ min: -1, max: 1 }), y: fc.integer({ min: -1, max: 1 }) })
    .map((by) => (level) => shifted(level, by)),
  fc.constantFrom(mirrored, withAllMarked, cleared),
  fc.string().map((typed) => (level) => ({ ...level, supply: { ...level.supply, queue: onlyPieces(level, typed) } })),
  fc.option(well).map((size) => (level) => {
    const file = shippedRulesets().at(-1);
    return withRuleset(level, size && rulesetData({ ...file, well: resolveWell({ ...file.well, ...size }, 'well') }));
  }),
);

test('undo and redo bring back every field', () => checkUndo(first, edit));

test('whatever is saved also loads, from storage, a file and a link', () => checkSaving(first, edit));

test('the tools do what they say', () => {
  expect(mirrored(first)).toMatchObject({ board: ['.........L', 'X...Z..LLL'], supply: { queue: 'LZI' } });
  expect(shifted(first, { x: 1, y: 0 }).board).toEqual(['.J........', 'XJJJ..S...']);
  expect(shifted(first, { x: 0, y: -1 })).toMatchObject({ board: ['J.........'], targets: ['*.........'] });
  expect(withRowFilled(first, { x: 2, y: 1 }, { letter: 'X', isTarget: false })).toMatchObject({
    board: ['XX.XXXXXXX', 'JJJ..S...X'],
    targets: ['..........', '***..*...*'],
  });
  expect(onlyPieces(first, 't, i o? 7')).toBe('TIO');
});

test('a drag is one step to undo', () => {
  const editing = new Editing('id', first, null);
  for (const x of [3, 4, 5])
    editing.change((level) => painted(level, { x, y: 1 }, { letter: 'O', isTarget: true }), 'drag');
  editing.history.undo();
  expect(editing.level.value).toEqual(first);
});
