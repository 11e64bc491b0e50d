import { expect, test } from 'vitest';
import classic from '../../src/modes/classic';
import { plan } from '../support/bot';
import { column, row, scene, start, tap, without } from '../support/play';

const CORE = ['input', 'gravity', 'collision', 'lock', 'line-clear', 'scoring', 'speed', 'render'];

test('the core systems run in their order', () => {
  expect(classic.systems.map(({ name }) => name).filter((name) => CORE.includes(name))).toEqual(CORE);
});

const aboutToClear = { ...scene('I', 0, ['@@@@XXXXXX']), rules: { levelEvery: 100 } };

// The system, the set-up, something to do and observe, the result with the system, and the result without it.
test.each([
  ['input', { queue: 'T' }, (game) => (tap(game, 'left'), column(game)), 2, 3],
  ['gravity', {}, (game) => (game.advance(5000), row(game)), 14, 19],
  ['collision', aboutToClear, (game) => (game.advance(5000), game.view().lastLock !== null), true, false],
  [
    'lock',
    aboutToClear,
    (game) => (tap(game, 'hard-drop'), game.advance(5000), game.view().lastLock !== null),
    true,
    false,
  ],
  ['line-clear', aboutToClear, (game) => (tap(game, 'hard-drop'), game.view().board), [], ['IIIIXXXXXX']],
  [
    'scoring',
    aboutToClear,
    (game) => (tap(game, 'hard-drop'), [game.view().lines, game.view().score]),
    [1, 100],
    [1, 0],
  ],
  [
    'speed',
    aboutToClear,
    (game) => (tap(game, 'hard-drop'), game.advance(4000), [game.view().level, row(game)]),
    [2, 14],
    [1, 15],
  ],
  ['render', {}, (game) => game.draw().tile.filter(Boolean).length, 8, 0],
  ['spawn', {}, (game) => game.view().active !== null, true, false],
  ['deal', { queue: 'T' }, (game) => (tap(game, 'hard-drop'), game.view().active !== null), true, false],
])('leaving out %s changes the game', (name, options, observe, withIt, withoutIt) => {
  expect(observe(start(options))).toEqual(withIt);
  expect(observe(start({ ...options, systems: without(name) }))).toEqual(withoutIt);
});

test('without collision a hard drop still locks, and without gravity too', () => {
  const game = start({ queue: 'I', systems: without('collision', 'gravity') });
  tap(game, 'hard-drop');
  expect(game.view().board).toEqual(['...IIII...']);
});

test('a game that nobody plays is lost', () => {
  const game = start();
  game.advance(600_000);
  expect(game.view()).toMatchObject({ status: 'lost', score: 0 });
});

test('pieces come without end', () => {
  const game = start({ rules: { levelBy: 'nothing' } });
  for (let piece = 0; piece < 500; piece++) tap(game, ...plan(game.view()), 'hard-drop');
  expect(game.view().status).toBe('playing');
  expect(game.view().lines).toBeGreaterThan(185);
});
