import { describe, expect, test } from 'vitest';
import { Pace, Tally } from '../../src/components/records';
import type { Action } from '../../src/geometry/tables/actions';
import { picture, scene, start, tap, without } from '../support/play';

/** Makes the moves, locks the piece, and returns the spin, the lines and the score. */
function lockAfter(moves: Action[], options) {
  const game = start({ mode: 'marathon', ...options });
  tap(game, ...moves, 'hard-drop');
  const { lastLock, score } = game.view();
  return [lastLock!.spin, lastLock!.lines, score];
}

// prettier-ignore
const doubleSlot = scene('T', 1, [
  'XXX@......',
  'XX.@@XXXXX',
  'XXX@XXXXXX',
]);

describe('T-spins', () => {
  test('a single scores 800', () => {
    // prettier-ignore
    const slot = scene('T', 1, [
      'XXX@......',
      'XX.@@XXXX.',
      'XXX@XXXXXX',
    ]);
    expect(lockAfter(['rotate-cw'], slot)).toEqual(['full', 1, 800]);
  });

  test('a double scores 1200, times the level', () => {
    expect(lockAfter(['rotate-cw'], doubleSlot)).toEqual(['full', 2, 1200]);
    expect(lockAfter(['rotate-cw'], { ...doubleSlot, rules: { startLevel: 3 } })).toEqual(['full', 2, 3600]);
  });

  test('a triple scores 1600', () => {
    // prettier-ignore
    const slot = scene('T', 0, [
      'XX@.......',
      'X@@@......',
      'X.XXXXXXXX',
      'X..XXXXXXX',
      'X.XXXXXXXX',
    ]);
    expect(lockAfter(['rotate-cw'], slot)).toEqual(['full', 3, 1600]);
  });

  test('one with no lines scores 400', () => {
    // prettier-ignore
    const slot = scene('T', 1, [
      'XXX@......',
      'XX.@@XXXX.',
      'XXX@XXXXX.',
    ]);
    expect(lockAfter(['rotate-cw'], slot)).toEqual(['full', 0, 400]);
  });

  test.each([
    ['.XXXXXXXXX', 1, 200],
    ['.XXXXXXXX.', 0, 100],
  ])('a mini over %s clears %i and scores %i', (floor, lines, score) => {
    // prettier-ignore
    const slot = scene('T', 0, [
      '.@........',
      '@@@.......',
      floor,
    ]);
    expect(lockAfter(['rotate-cw'], slot)).toEqual(['mini', lines, score]);
  });

  test('a mini is promoted by the last kick of a quarter turn', () => {
    // prettier-ignore
    const slot = scene('T', 0, [
      'XX@.......',
      'X@@@......',
      'X.XXXXXXXX',
      'X..XXXXXXX',
      'X..XXXXXXX',
    ]);
    expect(lockAfter(['rotate-cw'], slot)).toEqual(['full', 2, 1200]);
  });

  test('a half turn never promotes, even by its fifth test', () => {
    const game = start({
      mode: 'marathon',
      // prettier-ignore
      ...scene('T', 1, [
        '..X.......',
        '..X.......',
        'X@X.......',
        'X@@X......',
        'X@XX......',
      ]),
    });
    tap(game, 'rotate-180');
    // prettier-ignore
    expect(picture(game)).toEqual([
      '.@X.......',
      '@@X.......',
      'X@X.......',
      'X..X......',
      'X.XX......',
    ]);
    tap(game, 'hard-drop');
    expect(game.view().lastLock).toEqual({ spin: 'mini', lines: 0 });
  });

  test('a T that was not turned last, or has two corners, is no spin', () => {
    // prettier-ignore
    const tucked = scene('T', 0, [
      'X.........',
      '..@.......',
      '.@@@......',
    ]);
    // prettier-ignore
    const placed = scene('T', 2, [
      'XXX.......',
      'XX@@@XXXXX',
      'XXX@XXXXXX',
    ]);
    expect(lockAfter([], placed)).toEqual(['none', 2, 300]);
    expect(lockAfter(['rotate-cw', 'rotate-ccw'], tucked)[0]).toBe('none');
  });

  test('a fall after the turn spoils it', () => {
    // prettier-ignore
    const above = scene('T', 0, [
      '.@........',
      '@@@.......',
      '..........',
      'X.........',
      'X.........',
      'X.XXXXXXXX',
    ]);
    expect(lockAfter(['rotate-cw'], above)).toEqual(['none', 1, 100 + 3 * 2]);
  });

  test('without the spin system it is a plain double', () => {
    expect(lockAfter(['rotate-cw'], { ...doubleSlot, systems: without('spin') })).toEqual(['none', 2, 300]);
  });
});

const SHAFT = 'XXXXX.XXXX';
const QUAD_ROWS = Array(4).fill(SHAFT);
const INTO_SHAFT: Action[] = ['rotate-cw', 'hard-drop'];
const ASIDE: Action[] = ['left', 'left', 'left', 'left', 'hard-drop'];

/** The points that each piece earns, without those for dropping it. */
function earnings(board: string[], queue: string, placements: Action[][], rules = {}) {
  const game = start({ mode: 'marathon', board, queue, rules, systems: without('drop-points') });
  const points = placements.map((moves) => {
    const before = game.view().score;
    tap(game, ...moves);
    return game.view().score - before;
  });
  return { game, points };
}

describe('chains', () => {
  test('a back-to-back quad perfect clear at combo 1 is 4450', () => {
    // prettier-ignore
    const board = [
      'XXXXX.XXXX',
      'XXXXX.XXXX',
      'XXXXX.XXXX',
      'XXXXX.XXXX',
      'XXXXX.XXXX',
      'XXXXX.XXXX',
      'XXXXX.XXXX',
      'XXXXX.XXXX',
    ];
    const { game, points } = earnings(board, 'II', [INTO_SHAFT, INTO_SHAFT]);
    expect(points).toEqual([800, 4450]);
    expect(game.world.get(Tally)).toEqual({
      pieces: 2,
      clears: [{ spin: 'none', lines: 4, count: 2 }],
      backToBacks: 1,
      perfectClears: 1,
      longestCombo: 1,
    });
    expect(game.world.get(Pace).points).toEqual([
      [2, 800],
      [4, 5250],
    ]);
  });

  test('a lock with no lines ends the combo and leaves back-to-back alone', () => {
    expect(earnings([...QUAD_ROWS, ...QUAD_ROWS], 'IOI', [INTO_SHAFT, ASIDE, INTO_SHAFT]).points).toEqual([
      800, 0, 1200,
    ]);
  });

  test('a plain clear ends back-to-back, and the combo grows', () => {
    const board = ['XXX....XXX', ...QUAD_ROWS, ...QUAD_ROWS, '.XXXXXXXXX'];
    expect(earnings(board, 'III', [INTO_SHAFT, ['hard-drop'], INTO_SHAFT]).points).toEqual([800, 100 + 50, 800 + 100]);
  });

  test('a spin clear starts a back-to-back chain', () => {
    // prettier-ignore
    const slot = scene('T', 1, [
      'XXX@......',
      'XX.@@XXXXX',
      'XXX@XXXXXX',
      'XXXXX.XXXX',
      'XXXXX.XXXX',
      'XXXXX.XXXX',
      'XXXXX.XXXX',
    ]);
    const game = start({ mode: 'marathon', ...slot, queue: 'I', systems: without('drop-points') });
    tap(game, ...INTO_SHAFT, ...INTO_SHAFT);
    expect(game.view().score).toBe(1200 + 1200 + 50);
  });

  test('a clear is paid at the level before it', () => {
    const board = [...QUAD_ROWS, ...QUAD_ROWS, ...QUAD_ROWS, ...QUAD_ROWS, '.XXXXXXXXX'];
    const { game, points } = earnings(board, 'IIII', Array(4).fill(INTO_SHAFT));
    expect([points, game.view().level]).toEqual([[800, 1250, 1300, 2 * 1350], 2]);
  });
});

test.each([
  ['I', 0, ['@@@@XXXXXX'], 100 + 800],
  ['O', 0, ['@@XXXXXXXX', '@@XXXXXXXX'], 300 + 1200],
  ['J', 1, ['@@XXXXXXXX', '@XXXXXXXXX', '@XXXXXXXXX'], 500 + 1800],
  ['I', 1, ['@XXXXXXXXX', '@XXXXXXXXX', '@XXXXXXXXX', '@XXXXXXXXX'], 800 + 2000],
])('a perfect clear with %s in rotation %i on %j scores %i', (piece, rotation, rows, score) => {
  expect(lockAfter([], scene(piece, rotation, rows))[2]).toBe(score);
});

test('soft drop scores 1 a row and hard drop 2, at any level', () => {
  expect(lockAfter(['soft-drop', 'soft-drop', 'soft-drop'], { rules: { startLevel: 4 } })[2]).toBe(3 + 2 * 16);
});
