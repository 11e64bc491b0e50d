import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { USUAL_HUES } from '../../src/components/draw-list';
import * as modern from '../../src/rulesets/modern';
import { naturalPlace } from '../../src/rulesets/order-warnings';
import { SYSTEMS } from '../../src/rulesets/system-catalogue';
import * as cellfall from '../../src/runtime';
import { variantOf } from '../../src/runtime/leaderboards/leaderboard-keys';
import { keysOf } from '../../src/runtime/lists/list-traits';
import { cuesOf } from '../support/cues';
import { codeBlocks } from '../support/manual';
import { runWith } from '../support/outside';
import { cellCount, start, tap } from '../support/play';

const [first, ruins] = codeBlocks('tuning.md', 'ts');
const whole = readFileSync('examples/crumble.ts', 'utf8');

function edited(code: string, hunk: string) {
  const side = (leftOut) =>
    hunk
      .trimEnd()
      .split('\n')
      .flatMap((line) => (line[0] === leftOut ? [] : line.slice(1)))
      .join('\n');
  expect(code).toContain(side('+'));
  return code.replace(side('+'), side('-'));
}

/** The file after each step. */
const steps = [first];
for (const diff of codeBlocks('tuning.md', 'diff')) steps.push(diff.split('@@\n').reduce(edited, steps.at(-1)));

/** Marathon with the mod of a step, where the Workbench would put it. */
function after(step: number, options = {}) {
  const mod = runWith(steps[step - 1], cellfall);
  return start({
    mode: 'marathon',
    queue: 'O'.repeat(9),
    ...options,
    systems: (list) => list.toSpliced(naturalPlace(list, mod), 0, mod),
  });
}
const drop = (game, pieces) => (tap(game, ...Array(pieces).fill('hard-drop')), cellCount(game.view().board));

test('the steps add up to the whole file', () => expect([steps.length, steps.at(-1)]).toEqual([5, whole]));

test('1: a cell goes every third piece, but never from a row that has just been filled', () => {
  expect([2, 3].map((pieces) => drop(after(1), pieces))).toEqual([8, 11]);
  const game = after(1, { queue: 'I', board: ['XXX....XXX'], rules: { crumbleEvery: 1 } });
  expect([drop(game, 1), game.view().lines]).toEqual([0, 1]);
});

test('2: the meter counts the pieces', () => {
  const game = after(2);
  drop(game, 2);
  expect(game.stats()).toContainEqual({ system: 'crumble', name: 'strain', label: 'Strain', value: 2, max: 3 });
});

test('3: the key shakes a cell loose, once for a piece', () => {
  const game = after(3);
  drop(game, 1);
  tap(game, 'shake', 'shake');
  expect([cellCount(game.view().board), keysOf(game).at(-1)?.key]).toEqual([3, 'KeyB']);
});

test('4: a cell cracks first, and goes the next time', () => {
  const game = after(4);
  expect([drop(game, 3), game.draw().hue.filter((hue) => hue === USUAL_HUES).length, drop(game, 3)]).toEqual([
    12, 1, 23,
  ]);
});

test('5: it is heard and seen as it goes', () => {
  const game = after(5);
  drop(game, 6);
  expect(cuesOf(game).filter(({ notes }) => notes)).toMatchObject([
    { text: 'Crumble!', notes: 'E4 C4 A3', effect: 'burst' },
  ]);
});

test('the mode plays it, with its option', () => {
  const mode = runWith(ruins, {
    ...cellfall,
    ...modern,
    ...Object.fromEntries(SYSTEMS),
    crumble: runWith(whole, cellfall),
  });
  expect([drop(start({ mode, queue: 'OOOO' }), 4), variantOf(mode, { crumbleEvery: 5 }).leaderboard.key]).toEqual([
    15,
    'ruins?crumble.crumbleEvery=5',
  ]);
});

test("the README's mod pays its bonus, and says so", () => {
  const bounty = runWith(codeBlocks('../README.md', 'ts')[0], cellfall);
  const game = start({
    board: ['XXX....XXX'],
    queue: 'I',
    systems: (list) => list.toSpliced(naturalPlace(list, bounty), 0, bounty),
  });
  tap(game, 'hard-drop');
  game.advance(5);
  expect([game.view().score, bounty.cues[0].text]).toEqual([600, 'Bounty!']);
});
