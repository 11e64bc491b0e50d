import { expect, test } from 'vitest';
import { column, row, start, tap } from '../support/play';

const begin = (options = {}) => start({ mode: 'marathon', queue: 'TIOS', ...options });
const hands = (game) => `${game.view().active?.piece} holding ${game.view().hold}`;

test('hold takes the next piece at first, works once a piece, and then swaps', () => {
  const game = begin();
  const steps = (['hold', 'hold', 'hard-drop', 'hold'] as const).map((action) => (tap(game, action), hands(game)));
  expect(steps).toEqual(['I holding T', 'I holding T', 'O holding T', 'T holding O']);
  expect(game.view().next[0]).toBe('S');
});

test('a held piece comes back at the top, unturned', () => {
  const game = begin();
  tap(game, 'rotate-cw', 'left', 'soft-drop', 'hold', 'hard-drop', 'hold');
  expect([game.view().active!.rotation, column(game), row(game)]).toEqual([0, 3, 19]);
});

test('presses in one tick keep their order around a hold', () => {
  const game = begin();
  for (const action of ['left', 'hold', 'right', 'hard-drop'] as const) game.press(action);
  game.advance(5);
  expect([game.view().board, hands(game)]).toEqual([['....IIII..'], 'O holding T']);
});

test('a hold right after a hard drop holds the next piece', () => {
  const game = begin();
  game.press('hard-drop');
  game.press('hold');
  game.advance(5);
  expect([game.view().board.length, hands(game)]).toEqual([2, 'O holding I']);
});

test('releasing hold delays no other key', () => {
  const game = begin();
  game.press('hold');
  game.advance(1);
  game.release('hold');
  tap(game, 'left');
  expect(column(game)).toBe(2);
});

test('a hold and a turn that are pressed with no piece in play apply to the next one', () => {
  const game = begin({ queue: 'OIT', rules: { entryDelayMs: 200 } });
  tap(game, 'hard-drop', 'hold', 'rotate-ccw');
  expect(game.view().active).toBeNull();
  game.advance(210);
  expect([hands(game), game.view().active!.rotation]).toEqual(['T holding I', 3]);
});
