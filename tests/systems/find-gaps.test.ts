import { describe, expect, test } from 'vitest';
import { playReplay } from '../../src/runtime/replay/play-replay';
import { column, picture, row, scene, start } from '../support/play';

function holdLeft(rows: string[], startLevel: number, handling: object, ms = 200) {
  const game = start({
    mode: 'marathon',
    rules: { startLevel },
    handling: { dasMs: 0, ...handling },
    ...scene('O', 0, rows),
  });
  game.press('left');
  game.advance(ms);
  return game;
}

// prettier-ignore
const HOLE = [
  '......@@..',
  '......@@..',
  'X..XXXXXX.',
];

describe('a piece that is held towards a hole with ARR 0', () => {
  test.each([14, 17, 20])('falls in at level %i', (level) => {
    expect(picture(holdLeft(HOLE, level, { arrMs: 0, findGaps: true })).at(-1)).toBe('X@@XXXXXX.');
  });

  test('falls in with instant soft drop', () => {
    const game = start({
      handling: { dasMs: 0, arrMs: 0, softDropFactor: 'instant', findGaps: true },
      ...scene('O', 0, HOLE),
    });
    game.press('soft-drop');
    game.press('left');
    game.advance(10);
    expect([column(game), row(game)]).toEqual([1, 0]);
  });

  test('goes to the wall at a slow level, and without the setting', () => {
    expect(column(holdLeft(HOLE, 1, { arrMs: 0, findGaps: true }, 1))).toBe(0);
    expect(column(holdLeft(HOLE, 20, { arrMs: 0 }))).toBe(0);
  });
});

describe.each([19, 20])('at level %i a piece that is held against a wall', (level) => {
  const wallWithGap = (above: number) => [
    'XXXX@@....',
    'XXXX@@....',
    ...Array(above).fill('XXXX......'),
    'XX........',
    'XX........',
    ...Array(3).fill('XXXX......'),
  ];
  const heights = [0, 1, 2, 3, 4, 5, 6, 7];

  test.each([0, 33])('finds a two-row gap at any height, with ARR %i', (arrMs) => {
    for (const above of heights) {
      const game = holdLeft(wallWithGap(above), level, { arrMs, findGaps: true });
      expect([above, column(game), row(game)]).toEqual([above, 2, 3]);
    }
  });

  test('misses some without the setting', () => {
    expect(heights.map((above) => row(holdLeft(wallWithGap(above), level, {})))).toContain(0);
  });
});

test('a replay names the setting only when it is on, and follows it being switched off', () => {
  expect(start().replay().handling).not.toHaveProperty('findGaps');
  const game = start({
    mode: 'marathon',
    rules: { startLevel: 20 },
    handling: { dasMs: 0, arrMs: 0, findGaps: true },
    ...scene('O', 0, HOLE),
  });
  game.setHandling({ ...game.replay().handling, findGaps: false });
  game.press('left');
  game.advance(50);
  expect([game.replay().handling.findGaps, column(playReplay(game.replay()))]).toEqual([true, 0]);
});
