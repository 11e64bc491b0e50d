import { expect, test } from 'vitest';
import { squareIndex } from '../../src/components/draw-list';
import { GREY, usualKindOf } from '../../src/geometry/shapes';
import { Progress } from '../../src/runtime';
import { scene, start, tap } from '../support/play';

/** The lowest rows of the draw list: `#` locked, `o` ghost, `@` falling. */
function drawn(game, height: number) {
  const { tile } = game.draw();
  return Array.from({ length: height }, (_, index) =>
    Array.from({ length: 10 }, (_, x) => '.#o@'[tile[squareIndex(x, height - 1 - index)]]).join(''),
  );
}

// prettier-ignore
const tucked = scene('I', 0, [
  'XXXXX.....',
  '@@@@......',
  '..........',
  '..........',
  'X.........',
]);

test('under an overhang, the ghost is below the piece', () => {
  const game = start(tucked);
  // prettier-ignore
  expect(drawn(game, 6)).toEqual([
    '..........',
    '#####.....',
    '@@@@......',
    '..........',
    'oooo......',
    '#.........',
  ]);
  expect(game.view().ghost.join(' ')).toBe('0,1 1,1 2,1 3,1');
});

test('the ghost can be turned off, and no look changes the game', () => {
  const [plain, usual] = [{ ghost: false, colorBy: 'piece' }, {}].map((looks) =>
    start({ ...tucked, rules: { ...looks, bestScore: 100 } }),
  );
  expect(drawn(plain, 6).join('')).not.toContain('o');
  expect(plain.hash()).toBe(usual.hash());
});

/** Stacks five O pieces while the score climbs by 100 a piece, and returns the hue that each one left. */
function climb(rules) {
  const game = start({ rules, queue: 'OOOOO' });
  for (let piece = 0; piece < 5; piece++) {
    game.world.get(Progress).score += 100;
    tap(game, 'hard-drop');
  }
  return [0, 2, 4, 6, 8].map((y) => game.draw().hue[squareIndex(4, y)]);
}

test('a piece takes its colour from the score as a share of the best, and its cells keep it', () => {
  const [red, pink, lightGreen, green] = [1, 2, 3, 4].map((band) => GREY + band);
  expect(climb({ bestScore: 300 })).toEqual([red, red, pink, lightGreen, green]);
});

test.each([{ bestScore: 0 }, { bestScore: 300, colorBy: 'piece' }])('with %j a shape has its own colour', (rules) => {
  expect(climb(rules)).toEqual(Array(5).fill(usualKindOf('O')));
});
