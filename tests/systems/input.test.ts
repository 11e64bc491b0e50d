import { describe, expect, test } from 'vitest';
import { cellCount, column, picture, row, scene, start, tap, times, without } from '../support/play';

describe('shifting and turning', () => {
  test('an input takes effect on the next tick', () => {
    const game = start({ queue: 'T' });
    game.press('left');
    expect(column(game)).toBe(3);
    game.advance(1);
    expect(column(game)).toBe(2);
  });

  test('walls and cells stop a shift', () => {
    const game = start(scene('I', 0, ['..@@@@..X.']));
    tap(game, ...times(5, 'right'));
    expect(picture(game)).toEqual(['....@@@@X.']);
    tap(game, ...times(9, 'left'));
    expect(picture(game)).toEqual(['@@@@....X.']);
  });

  test('a piece turns both ways inside its box', () => {
    // prettier-ignore
    const game = start(scene('L', 0, [
      '..@.......',
      '@@@.......',
      '..........',
    ]));
    tap(game, 'rotate-cw');
    // prettier-ignore
    expect(picture(game)).toEqual([
      '.@........',
      '.@........',
      '.@@.......',
    ]);
    tap(game, 'rotate-ccw', 'rotate-ccw');
    // prettier-ignore
    expect(picture(game)).toEqual([
      '@@........',
      '.@........',
      '.@........',
    ]);
  });

  test('a turn at the wall kicks the piece away from it', () => {
    // prettier-ignore
    const game = start(scene('T', 1, [
      '@.........',
      '@@........',
      '@.........',
    ]));
    tap(game, 'rotate-cw');
    // prettier-ignore
    expect(picture(game)).toEqual([
      '@@@.......',
      '.@........',
    ]);
  });

  test('a turn with no room fails', () => {
    const shaft = ['XXXX.XXXX.', 'XXXX.XXXX.', ...Array(4).fill('XXXX@XXXX.')];
    const game = start(scene('I', 1, shaft));
    tap(game, 'rotate-cw', 'rotate-ccw');
    expect([picture(game), game.view().active!.rotation]).toEqual([shaft, 1]);
  });

  test('Classic has no half turn and no hold, and they delay nothing', () => {
    const game = start({ queue: 'T' });
    for (const action of ['rotate-180', 'hold', 'left'] as const) game.press(action);
    game.advance(1);
    expect([game.view().active, column(game), game.view().hold]).toMatchObject([{ piece: 'T', rotation: 0 }, 2, null]);
  });
});

describe('order', () => {
  test('a shift after a hard drop in the same tick goes to the next piece', () => {
    const game = start({ queue: 'IT' });
    game.press('hard-drop');
    game.press('left');
    game.advance(16);
    expect([game.view().board, column(game)]).toEqual([['...IIII...'], 2]);
  });

  test('a shift before a hard drop in the same tick goes to this piece', () => {
    const game = start({ queue: 'IT' });
    game.press('left');
    game.press('hard-drop');
    game.advance(16);
    expect([game.view().board, column(game)]).toEqual([['..IIII....'], 3]);
  });

  test('pressing a key that is already down does nothing', () => {
    const game = start();
    for (let repeat = 0; repeat < 5; repeat++) {
      game.press('hard-drop');
      game.advance(200);
    }
    expect(cellCount(game.view().board)).toBe(4);
  });
});

test.each([
  ['both', 4, true],
  ['hard', 4, false],
  ['soft', 0, true],
])('with drops "%s", a hard drop locks %i cells and soft drop working is %s', (drops, cells, softWorks) => {
  const game = start({ rules: { drops } });
  tap(game, 'hard-drop');
  game.press('soft-drop');
  game.advance(300);
  expect([cellCount(game.view().board), row(game) < 19]).toEqual([cells, softWorks]);
});

describe('auto-repeat', () => {
  const wide = { queue: 'OO', rules: { width: 20 } };

  test('a held key moves once, again after DAS, and then every ARR', () => {
    const game = start(wide);
    game.press('left');
    const columns = [1, 166, 1, 32, 1, 33].map((ms) => (game.advance(ms), column(game)));
    expect(columns).toEqual([8, 8, 7, 7, 6, 5]);
    game.release('left');
    game.advance(500);
    expect(column(game)).toBe(5);
  });

  test('the charge carries over to the next piece', () => {
    const game = start(wide);
    game.press('left');
    game.advance(600);
    tap(game, 'hard-drop');
    game.advance(1);
    expect(column(game)).toBe(8);
  });

  test('without it, a held key moves once', () => {
    const game = start({ ...wide, systems: without('auto-repeat') });
    game.press('left');
    game.advance(900);
    expect(column(game)).toBe(8);
  });
});

describe('drop-guard', () => {
  const guarded = { handling: { lockGuardMs: 120, bounceGuardMs: 60 } };
  const piecesLocked = (game) => cellCount(game.view().board) / 4;

  test.each([
    [1, 1],
    [119, 1],
    [120, 2],
  ])('a hard drop %i ms after a piece locked by itself leaves %i locked', (afterMs, pieces) => {
    const game = start({ ...guarded, ...scene('I', 0, ['@@@@......']) });
    game.advance(500 + afterMs - 1);
    tap(game, 'hard-drop');
    expect(piecesLocked(game)).toBe(pieces);
  });

  test('that guard counts from the spawn, and a drop during the wait is not kept', () => {
    const game = start({ ...guarded, ...scene('I', 0, ['@@@@......']), rules: { entryDelayMs: 300 } });
    game.advance(700);
    tap(game, 'hard-drop');
    game.advance(200);
    tap(game, 'hard-drop');
    expect(piecesLocked(game)).toBe(1);
    game.advance(20);
    tap(game, 'hard-drop');
    expect(piecesLocked(game)).toBe(2);
  });

  test.each([
    [50, 1],
    [59, 1],
    [60, 2],
  ])('two hard drops %i ms apart lock %i', (apartMs, pieces) => {
    const game = start(guarded);
    tap(game, 'hard-drop');
    game.advance(apartMs - 1);
    tap(game, 'hard-drop');
    game.advance(200);
    expect(piecesLocked(game)).toBe(pieces);
  });

  test('without it, a bounce drops two pieces', () => {
    const game = start({ ...guarded, systems: without('drop-guard') });
    tap(game, 'hard-drop', 'hard-drop');
    expect(piecesLocked(game)).toBe(2);
  });
});
