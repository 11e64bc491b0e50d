import { expect, test } from 'vitest';
import { FinesseFaulted } from '../../src/components/events';
import { Finesse } from '../../src/components/records';
import { eventsOf } from '../../src/engine/event';
import { picture, start, times } from '../support/play';
import { MODERN_MODES } from '../support/shipped';

const HANDLING = { dasMs: 50, arrMs: 0, softDropFactor: 'instant' } as const;

/** Plays one piece, and returns the game and the shortest keys if it was a fault. */
function place(piece: string, keys: string[], options = {}) {
  const game = start({ mode: 'marathon', queue: piece, handling: HANDLING, ...options });
  for (const key of [...keys, 'hard-drop']) {
    const action = key.replace('far-', '');
    game.press(action);
    game.advance(key === action ? 2 : 60);
    game.release(action);
    game.advance(1);
  }
  return { game, shortest: eventsOf(game.events, FinesseFaulted).at(0)?.shortest ?? null };
}

test.each([
  ['T', [], null],
  ['T', ['left', 'left'], null],
  ['T', ['far-left', 'right'], null],
  ['T', times(3, 'left'), ['far-left']],
  ['T', ['left', 'right'], []],
  ['T', ['rotate-cw', 'rotate-cw'], null],
  ['T', ['rotate-ccw', 'rotate-ccw', 'far-left'], null],
  ['T', ['rotate-180', 'left', 'right'], ['rotate-180']],
  ['T', times(3, 'rotate-cw'), ['rotate-ccw']],
  ['T', ['far-left', 'left'], ['far-left']],
  ['O', ['rotate-cw'], []],
  // The same squares, by the other of its two upright forms.
  ['S', ['rotate-ccw', 'right'], ['rotate-cw']],
  ['I', ['rotate-cw', 'far-right'], null],
  ['TT', ['left', 'right', 'hold', 'left'], null],
])('%s by %j could have been %j', (piece, keys, shortest) => {
  expect(place(piece, keys).shortest).toEqual(shortest);
});

test('the minimum follows the rules in play', () => {
  expect(place('O', times(4, 'left'), { rules: { width: 20 } }).shortest).toBeNull();
});

test('a tuck is no fault, however many keys it took', () => {
  // prettier-ignore
  const board = [
    'XX........',
    '..........',
    '..........',
  ];
  const { game, shortest } = place('O', ['right', 'left', 'soft-drop', ...times(4, 'left')], { board });
  expect([game.view().board.at(-1), shortest]).toEqual(['OO........', null]);
});

test('a spin is no fault', () => {
  // prettier-ignore
  const board = [
    'XXXX......',
    'XXX...XXXX',
    'XXXX.XXXXX',
  ];
  const { game, shortest } = place('T', ['left', 'right', 'rotate-cw', 'soft-drop', 'rotate-cw'], { board });
  expect([game.view().lastLock, shortest]).toEqual([{ lines: 2, spin: 'full' }, null]);
});

test('a soft drop that was not needed excuses nothing', () => {
  const { game, shortest } = place('O', ['soft-drop', ...times(4, 'left')]);
  expect([picture(game).at(-1), shortest]).toEqual(['OO........', ['far-left']]);
});

test.each(MODERN_MODES)('%s counts faults', (mode) => {
  expect(place('T', ['left', 'right'], { mode }).game.world.get(Finesse).faults).toBe(1);
});
