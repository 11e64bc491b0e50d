import { expect, test } from 'vitest';
import { squaresOf, type QuarterTurns } from '../../src/geometry/grid';
import { usualKindOf } from '../../src/geometry/shapes';
import { findTurn } from '../../src/geometry/turns';
import { pieceTableOf } from '../../src/pieces/piece-table';
import { column, picture, scene, start, tap } from '../support/play';

// prettier-ignore
const blockedInPlace = scene('I', 0, [
  '..........',
  '...@@@@...',
  '.....X....',
  '..........',
]);

test.each([
  ['srs', 3],
  ['srs-plus', 6],
])('under %s, an I that is blocked in place kicks to column %i', (rotation, expected) => {
  const game = start({ mode: 'marathon', rules: { rotation }, ...blockedInPlace });
  tap(game, 'rotate-cw');
  expect(column(game)).toBe(expected);
});

test.each([
  ['srs', 0],
  ['srs-plus', 2],
])('under %s, a half turn of an I on the floor ends in rotation %i', (rotation, expected) => {
  const game = start({ mode: 'marathon', rules: { rotation }, ...scene('I', 0, ['...@@@@...']) });
  tap(game, 'rotate-180');
  expect([game.view().active!.rotation, picture(game)]).toEqual([expected, ['...@@@@...']]);
});

test('a half turn of a T on the floor kicks it up', () => {
  const game = start({ mode: 'marathon', ...scene('T', 0, ['.@........', '@@@.......']) });
  tap(game, 'rotate-180');
  expect(picture(game)).toEqual(['@@@.......', '.@........']);
});

/** Every offset that a turn can take, with its place in the order, found by leaving room for just that one. */
function kicksOf(letter: string, rotation: number, quarterTurns: QuarterTurns, system) {
  const from = { kind: usualKindOf(letter), rotation, x: 3, y: 3 };
  const found: [number, number][] = [];
  for (let dx = -2; dx <= 2; dx++) {
    for (let dy = -2; dy <= 2; dy++) {
      const rows = new Int32Array(10).fill(1023);
      const to = { ...from, rotation: (rotation + quarterTurns) % 4, x: 3 + dx, y: 3 + dy };
      const grid = { width: 10, rowCount: 10, words: 1, rows, ...pieceTableOf({ rotation: system }) };
      for (const { x, y } of squaresOf(grid, to)) rows[y] &= ~(1 << x);
      const turn = findTurn(grid, from, quarterTurns);
      if (turn) found[turn.kick] = [dx, dy];
    }
  }
  return found;
}

const reversed = (kicks) => kicks.map(([x, y]) => [0 - x, 0 - y]);
const mirrored = (kicks) => kicks.map(([x, y]) => [0 - x, y]);

test.each([0, 1, 2, 3])('under srs, turning back from rotation %i undoes each kick', (rotation) => {
  for (const letter of 'TI') {
    const there = kicksOf(letter, rotation, 1, 'srs');
    expect(there).toHaveLength(5);
    expect(kicksOf(letter, (rotation + 1) % 4, 3, 'srs')).toEqual(reversed(there));
  }
});

test.each([0, 1, 2, 3])(
  "under srs-plus, the I's kicks from rotation %i mirror those of the other way round",
  (rotation) => {
    expect(kicksOf('I', (4 - rotation) % 4, 3, 'srs-plus')).toEqual(mirrored(kicksOf('I', rotation, 1, 'srs-plus')));
  },
);
