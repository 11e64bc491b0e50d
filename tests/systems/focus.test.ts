import { describe, expect, test } from 'vitest';
import { squareIndex, USUAL_HUES } from '../../src/components/draw-list';
import { Hover } from '../../src/components/resources';
import { paramValueOf } from '../../src/rulesets/resolved-ruleset';
import { findSystem, playReplay } from '../../src/runtime';
import { modeOf, shippedRulesets } from '../../src/runtime/lists/ruleset-mode';
import { row, start, tap, times } from '../support/play';

const focus = findSystem('focus');
const SHAFT = 'XXXXX.XXXX';
const charge = (game) => game.stats().find(({ name }) => name === 'charge').value;
const quad = (game) => (tap(game, 'rotate-cw', 'hard-drop'), game.advance(1000));

describe.each([
  ['at the end of the list', { mode: 'marathon', systems: (list) => [...list, focus] }],
  ['at its head', { mode: 'marathon', systems: (list) => [focus, ...list] }],
  ['in Classic', { mode: 'classic', systems: (list) => [...list, focus], rules: { levelBy: 'nothing' } }],
  ['with a clear that takes time', { mode: 'zen', systems: (list) => [...list, focus] }],
  ['in its own ruleset', { mode: modeOf(shippedRulesets().find(({ name }) => name === 'Deep Focus')!) }],
])('%s', (_name, options) => {
  const begin = (rows = 12, rules = {}) =>
    start({
      ...options,
      rules: { ...options.rules, ...rules },
      queue: 'I'.repeat(9),
      board: ['T.........', ...Array(rows).fill(SHAFT)],
    });

  test('clears charge it, and the key does nothing before four lines', () => {
    const game = begin();
    tap(game, 'focus');
    quad(game);
    expect([charge(game), game.world.get(Hover).untilMs]).toEqual([4, 0]);
  });

  test('it stops the fall but for soft drop, for as long as the charge lasts', () => {
    const game = begin();
    quad(game);
    tap(game, 'focus');
    const from = row(game);
    game.advance(2500);
    expect([row(game), charge(game)]).toEqual([from, 2]);
    tap(game, ...times(2, 'soft-drop'));
    game.advance(2490);
    expect(row(game)).toBe(from - 2);
    game.advance(1100);
    expect([row(game) < from - 2, charge(game)]).toEqual([true, 0]);
  });

  test('rows sink to the floor and glow, and go at once for the square of their number', () => {
    const game = begin();
    quad(game);
    tap(game, 'focus');
    quad(game);
    quad(game);
    expect(game.view()).toMatchObject({ lines: 12, board: ['T.........', ...Array(8).fill('XXXXXXXXXX')] });
    expect([0, 7, 8].map((y) => game.draw().hue[squareIndex(0, y)] === USUAL_HUES)).toEqual([true, true, false]);
    const { score, level } = game.view();
    game.advance(3010);
    const factor = paramValueOf(game, 'timesLevel') ? level : 1;
    expect(game.view()).toMatchObject({ lines: 12, board: ['T.........'], score: score + 8 * 8 * 50 * factor });
    expect(playReplay(game.replay()).hash()).toBe(game.hash());
  });

  test('the bank is paid early when the stack is high, and the time runs on', () => {
    const game = begin(10, { height: 12 });
    quad(game);
    tap(game, 'focus');
    quad(game);
    tap(game, ...times(3, 'left'), 'hard-drop', ...times(3, 'left'), 'hard-drop');
    game.advance(1);
    expect(game.view().board).toHaveLength(5);
    expect([game.view().status, charge(game) > 0]).toEqual(['playing', true]);
  });
});
