import { describe, expect, test } from 'vitest';
import { Anchored, Position } from '../../src/components/cell';
import { scene, start, tap, without } from '../support/play';

/** A standing I in the left column, beside as many nearly full rows as asked for. */
const readyToClear = (lines: number) =>
  scene('I', 1, [...Array(4 - lines).fill('@.........'), ...Array(lines).fill('@XXXXXXXXX')]);

test('full rows vanish and the rows above drop, keeping their colours and their gaps', () => {
  // prettier-ignore
  const game = start(scene('I', 1, [
    '@.TT......',
    '@XXXXXXXXX',
    '@S.SSSSSSS',
    '@XXXXXXXXX',
    'ZZZ.ZZZZZZ',
  ]));
  tap(game, 'hard-drop');
  // prettier-ignore
  expect(game.view().board).toEqual([
    'I.TT......',
    'IS.SSSSSSS',
    'ZZZ.ZZZZZZ',
  ]);
  expect(game.view()).toMatchObject({ lines: 2, lastLock: { lines: 2, spin: 'none' } });
});

test.each([
  [0, 0],
  [1, 100],
  [2, 300],
  [3, 500],
  [4, 800],
])('in Classic %i lines score %i at any level', (lines, score) => {
  const game = start({ ...readyToClear(lines), rules: { startLevel: 7 } });
  tap(game, 'hard-drop');
  expect(game.view().score).toBe(score);
});

test('in Classic drops score nothing', () => {
  const game = start();
  tap(game, 'soft-drop', 'hard-drop');
  expect(game.view().score).toBe(0);
});

test('the score sets the level, a level every 1000 points', () => {
  const game = start({ board: Array(12).fill('XXXXX.XXXX'), queue: 'III' });
  const steps = [1, 2, 3].map(() => (tap(game, 'rotate-cw', 'hard-drop'), [game.view().score, game.view().level]));
  expect(steps).toEqual([
    [800, 1],
    [1600, 2],
    [2400, 3],
  ]);
});

describe('the end of Classic', () => {
  const tower = Array(18).fill('X.........');
  const oneCellOver = scene('J', 1, ['@@........', '@.........', '@.........', ...tower]);

  test('a piece that just fits in the field is safe', () => {
    const game = start(scene('O', 0, ['@@........', '@@........', ...tower]));
    tap(game, 'hard-drop');
    expect(game.view().status).toBe('playing');
  });

  test('any part left above the top loses, and no new piece comes', () => {
    const game = start(oneCellOver);
    tap(game, 'hard-drop');
    expect(game.view()).toMatchObject({ status: 'lost', active: null, ghost: [] });
  });

  test('a clear that brings it back down saves the game', () => {
    const game = start(scene('J', 1, ['@@........', '@.........', '@XXXXXXXXX', ...tower]));
    tap(game, 'hard-drop');
    expect(game.view().status).toBe('playing');
  });

  test('a new piece that would overlap the stack loses', () => {
    expect(start({ board: Array(21).fill('....X.....') }).view()).toMatchObject({ status: 'lost', active: null });
  });

  test('nothing changes after the end', () => {
    const game = start(oneCellOver);
    tap(game, 'hard-drop');
    const hash = game.hash();
    game.press('left');
    game.advance(5000);
    expect(game.hash()).toBe(hash);
  });

  test.each(['overflow', 'game-over'])('without %s the game goes on', (name) => {
    const game = start({ ...oneCellOver, systems: without(name) });
    tap(game, 'hard-drop');
    game.advance(1);
    expect([game.view().status, game.view().active !== null]).toEqual(['playing', true]);
  });
});

describe('spawn', () => {
  test.each([
    ['I', '3,19 4,19 5,19 6,19'],
    ['O', '4,19 5,19 4,20 5,20'],
    ['T', '3,19 4,19 5,19 4,20'],
    ['J', '3,19 4,19 5,19 3,20'],
    ['L', '3,19 4,19 5,19 5,20'],
    ['S', '3,19 4,19 4,20 5,20'],
    ['Z', '4,19 5,19 3,20 4,20'],
  ])('%s appears above the middle and at once falls a row', (piece, cells) => {
    expect(start({ queue: piece }).view().active!.cells.join(' ')).toBe(cells);
  });

  test('it stays above the field when it has no room to fall', () => {
    const game = start({ queue: 'I', board: Array(20).fill('....X.....') });
    expect(game.view().active!.cells.join(' ')).toBe('3,20 4,20 5,20 6,20');
  });

  test.each([
    [0, 100],
    [1, 350],
  ])('after %i lines, the delays hold the next piece for %i ms', (lines, waitMs) => {
    const game = start({ ...readyToClear(lines), rules: { entryDelayMs: 100, clearDelayMs: 250 } });
    tap(game, 'hard-drop');
    expect([waitMs - 1, 1].map((ms) => (game.advance(ms), game.view().active !== null))).toEqual([false, true]);
  });

  test('the preview is the piece that comes, and turning it off changes no piece', () => {
    const [shown, hidden] = [start(), start({ rules: { previews: 0 } })];
    for (let piece = 0; piece < 6; piece++) {
      const { next } = shown.view();
      for (const game of [shown, hidden]) tap(game, 'hard-drop');
      expect([[shown.view().active!.piece], [hidden.view().active!.piece], hidden.view().next]).toEqual([
        next,
        next,
        [],
      ]);
    }
  });
});

test('an anchor holds its row, even if it is no cell of the stack', () => {
  const game = start({ board: ['XXX....XXX'], queue: 'I' });
  const anchor = game.world.create();
  for (const component of [Position, Anchored]) game.world.add(anchor, component);
  tap(game, 'hard-drop');
  expect(game.view().board).toEqual(['XXXIIIIXXX']);
});
