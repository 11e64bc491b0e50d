import { expect, test } from 'vitest';
import { squareIndex } from '../../src/components/draw-list';
import { joined, SIDES } from '../../src/player/media/joins';
import { createGame } from '../../src/runtime';

test('the cells of a piece are joined, and not those of two pieces of one colour', () => {
  const game = createGame({ queue: 'OO', handling: { lockGuardMs: 0, bounceGuardMs: 0 } });
  for (let drop = 0; drop < 2; drop++) {
    game.press('hard-drop');
    game.release('hard-drop');
    game.advance(10);
  }
  const hash = (game.draw(), game.hash());
  const { mark } = joined(game.world);
  const { top, right, bottom } = SIDES;
  expect([0, 1, 2, 3].map((y) => mark[squareIndex(4, y)] - 2)).toEqual([
    top + right,
    bottom + right,
    top + right,
    bottom + right,
  ]);
  expect([game.hash(), Math.max(...game.draw().mark)]).toEqual([hash, 0]);
});
