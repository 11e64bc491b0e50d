import { describe, expect, test } from 'vitest';
import { Grounded, Piece } from '../../src/runtime';
import { picture, row, scene, start, tap } from '../support/play';

const onTheFloor = scene('I', 0, ['...@@@@...']);
const isLocked = (game) => game.view().lastLock !== null;

describe('gravity', () => {
  test('a row takes a second at level 1, and 355.2 ms at level 5', () => {
    const slow = start();
    expect([999, 1, 999, 1].map((ms) => (slow.advance(ms), row(slow)))).toEqual([19, 18, 18, 17]);
    const fast = start({ rules: { startLevel: 5 } });
    expect([3551, 1].map((ms) => (fast.advance(ms), row(fast)))).toEqual([10, 9]);
  });

  test('at level 20 a piece falls more than a row a tick', () => {
    const game = start({ rules: { startLevel: 20 } });
    game.advance(9);
    expect(row(game)).toBe(0);
  });

  test('soft drop moves at once, then 20 times as fast, until it is released', () => {
    const game = start();
    game.press('soft-drop');
    expect([1, 49, 1, 449].map((ms) => (game.advance(ms), row(game)))).toEqual([18, 18, 17, 9]);
    game.release('soft-drop');
    game.advance(1000);
    expect(row(game)).toBe(8);
  });

  test('a piece that is turned over and over falls as fast as one that is left alone', () => {
    const [turned, still] = [start({ queue: 'T' }), start({ queue: 'T' })];
    for (let step = 0; step < 300; step++) {
      tap(turned, 'rotate-cw', 'rotate-cw', 'rotate-cw', 'rotate-cw');
      turned.advance(46);
      still.advance(50);
      expect(turned.view().active).toEqual(still.view().active);
    }
    expect(row(still)).toBe(4);
  });
});

test('collision marks the piece as grounded only while it rests', () => {
  // prettier-ignore
  const game = start(scene('O', 0, [
    '@@........',
    '@@........',
    'X.........',
  ]));
  const isGrounded = () => game.world.has(game.world.all(Piece)[0], Grounded);
  game.advance(1);
  expect(isGrounded()).toBe(true);
  tap(game, 'right');
  expect(isGrounded()).toBe(false);
});

describe('lock', () => {
  test('a grounded piece freezes after 500 ms, and the next comes on that tick', () => {
    const game = start({ ...onTheFloor, queue: 'S' });
    game.advance(499);
    expect(game.view().board).toEqual([]);
    game.advance(1);
    expect(game.view()).toMatchObject({ board: ['...IIII...'], active: { piece: 'S' } });
  });

  test('a delay of 0 freezes it on contact', () => {
    const game = start({ ...scene('I', 0, ['...@@@@...', '..........']), rules: { lockDelayMs: 0 } });
    expect([999, 1].map((ms) => (game.advance(ms), isLocked(game)))).toEqual([false, true]);
  });

  test('a move restarts the delay, and the 15th locks at once', () => {
    const game = start(onTheFloor);
    for (let move = 1; move <= 15; move++) {
      game.advance(450);
      expect(isLocked(game)).toBe(false);
      tap(game, move % 2 ? 'left' : 'right');
    }
    expect(game.view().board).toEqual(['..IIII....']);
  });

  test('a move that fails restarts nothing', () => {
    const game = start(scene('I', 0, ['@@@@......']));
    game.advance(498);
    tap(game, 'left', 'left');
    expect(isLocked(game)).toBe(true);
  });

  test('a lower row gives the restarts back', () => {
    // prettier-ignore
    const game = start(scene('O', 0, [
      '.@@.......',
      '.@@.......',
      'XX........',
    ]));
    for (let pair = 0; pair < 7; pair++) tap(game, 'left', 'right');
    tap(game, 'right');
    game.advance(1100);
    for (let pair = 0; pair < 7; pair++) tap(game, 'right', 'left');
    // prettier-ignore
    expect(picture(game)).toEqual([
      '..@@......',
      'XX@@......',
    ]);
  });

  test.each([...'IOTJLSZ'])("%s can't stay up for ever by turning", (piece) => {
    const game = start({ queue: piece, rules: { startLevel: 10 } });
    while (!isLocked(game) && game.view().timeMs < 10_000) {
      tap(game, 'rotate-cw');
      game.advance(39);
    }
    expect(isLocked(game)).toBe(true);
  });

  test("a piece can't stay up for ever by kicking out of a shaft without landing", () => {
    const game = start({
      // prettier-ignore
      ...scene('I', 1, [
        '....@.....',
        '....@.....',
        'XXXX@XXXX.',
        'XXXX@XXXX.',
        'XXXX.XXXX.',
        'XXXX.XXXX.',
      ]),
      handling: { softDropFactor: 40 },
    });
    let climbs = 0;
    for (; !isLocked(game) && climbs < 100; climbs++) {
      tap(game, 'rotate-cw');
      expect(game.events.findLast(({ name }) => name === 'PieceMoved')!.data).toMatchObject({
        fromGround: false,
        rose: true,
      });
      if (!isLocked(game)) tap(game, 'right', 'rotate-ccw');
      while (!isLocked(game) && row(game) > 2) game.advance(1);
    }
    expect(climbs).toBe(16);
  });
});
