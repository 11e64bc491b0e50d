import { expect, test } from 'vitest';
import { column, row, start, tap } from '../support/play';

const begin = (handling = {}, options = {}) => start({ mode: 'marathon', queue: 'OOO', handling, ...options });
const columnsAfter = (game, waits: number[]) => waits.map((ms) => (game.advance(ms), column(game)));

function tapLeftAtTheRightWall(handling) {
  const game = begin(handling);
  game.press('right');
  game.advance(500);
  game.press('left');
  game.advance(40);
  expect(column(game)).toBe(7);
  game.release('left');
  return game;
}

test('with right held at the wall, a tap of left is one step, and the piece goes back', () => {
  expect(columnsAfter(tapLeftAtTheRightWall({}), [1])).toEqual([8]);
});

test('with "recharge", it goes back only after the delay', () => {
  expect(columnsAfter(tapLeftAtTheRightWall({ oppositeKey: 'recharge' }), [167, 1])).toEqual([7, 8]);
});

test('releasing the older key leaves the newer one alone', () => {
  const game = begin({ oppositeKey: 'recharge' });
  game.press('right');
  game.advance(500);
  game.press('left');
  game.advance(100);
  game.release('right');
  expect(columnsAfter(game, [67, 1])).toEqual([7, 6]);
});

test('ARR 0 goes straight to the wall', () => {
  const game = begin({ dasMs: 100, arrMs: 0 });
  game.press('left');
  expect(columnsAfter(game, [100, 1])).toEqual([3, 0]);
});

test('a dropped piece is not moved by a repeat on the same tick', () => {
  const game = begin({ dasMs: 100, arrMs: 0 });
  game.press('left');
  game.advance(100);
  tap(game, 'hard-drop');
  expect(game.view().board[0]).toBe('...OO.....');
});

test('the DAS cut holds back the repeat after a spawn', () => {
  const game = begin({ arrMs: 0, dasCutMs: 50 });
  game.press('left');
  game.advance(300);
  tap(game, 'hard-drop');
  expect(columnsAfter(game, [49, 1])).toEqual([4, 0]);
});

test('DAS charges while the next piece is awaited', () => {
  const game = begin({ arrMs: 0 }, { rules: { entryDelayMs: 300 } });
  tap(game, 'hard-drop');
  game.press('right');
  expect(columnsAfter(game, [301])).toEqual([8]);
});

test.each([
  [5, 16],
  [40, 2],
  ['instant', 0],
])('soft drop factor %s takes a piece to row %i in 420 ms', (softDropFactor, expected) => {
  const game = begin({ softDropFactor });
  game.press('soft-drop');
  game.advance(420);
  expect([row(game), game.view().board]).toEqual([expected, []]);
});
