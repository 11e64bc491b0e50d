import { describe, expect, test } from 'vitest';
import { checkReplay } from '../../src/formats/replay/replay-file';
import {
  addCell,
  createGame,
  findSystem,
  Locked,
  moveCell,
  playReplay,
  Position,
  squareIndex,
  Tile,
} from '../../src/runtime';
import { cellCount, column, picture, start, tap, times } from '../support/play';

const square = (side, letter = 'a') => ({ letter, rows: Array(side).fill('X'.repeat(side)) });
const replayed = (game) => playReplay(checkReplay(JSON.parse(JSON.stringify(game.replay()))));

describe.each([31, 32, 33, 64, 65, 128])('a well of %i columns', (width) => {
  test('has walls, a stack and full rows in every column', () => {
    for (const gap of [0, 29, 30, width - 4].filter((x) => x + 4 <= width)) {
      const row = 'X'.repeat(gap) + '....' + 'X'.repeat(width - gap - 4);
      const game = start({ mode: 'marathon', rules: { width }, board: [row, row], queue: 'I' });
      tap(game, ...times(width, 'right'));
      expect(column(game)).toBe(width - 4);
      tap(game, ...times(width - 4 - gap, 'left'), 'hard-drop');
      expect(game.view()).toMatchObject({ lines: 1, board: [row] });
    }
  });

  test('is played by the autoplayer', () => {
    const game = start({
      mode: 'marathon',
      rules: { width, pace: 10 },
      systems: (list) => [...list, findSystem('autoplay')],
    });
    game.advance(5000);
    expect(game.view().status).toBe('playing');
    expect(cellCount(game.view().board) + game.view().lines * width).toBeGreaterThan(16);
  });
});

test('the largest well is filled by the largest pieces, drawn, restored and replayed', () => {
  const board = Array(110).fill(`${'X'.repeat(112)}${'.'.repeat(16)}`);
  const game = start({
    mode: 'marathon',
    rules: { width: 128, height: 128, pieces: [square(16)] },
    board,
    strict: false,
  });
  const before = game.snapshot();
  tap(game, ...times(60, 'right'), 'hard-drop');
  expect([game.view().lines, cellCount(game.view().board)]).toEqual([16, 94 * 112]);
  const { tile } = game.draw();
  expect([tile[squareIndex(111, 93)], tile[squareIndex(112, 93)]]).toEqual([Tile.Locked, Tile.Empty]);
  expect(replayed(game).hash()).toBe(game.hash());
  game.restore(before);
  expect(game.view().board).toEqual(board);
});

test('a cell can be on every square of it', () => {
  const { world } = start({ rules: { width: 128, height: 128 }, systems: () => [] });
  for (let at = 0; at < 128 * 148; at++) addCell(world, at % 128, at >> 7);
  expect(world.all(Locked)).toHaveLength(128 * 148);
});

test('a usual game has no more room than it had', () => {
  expect(start().world.store(Position).x).toHaveLength(2048);
});

test.each([
  [{ width: 129 }, 'rules.width must be a whole number from 4 to 128; got 129.'],
  [{ height: 129 }, 'rules.height must be a whole number from 8 to 128; got 129.'],
  [{ width: 40, pieces: [square(17)] }, 'The limit is 16 × 16 squares.'],
  [{ pieces: [square(16)] }, 'needs a width of 16; got 10.'],
  [{ players: 5 }, 'rules.players must be a whole number from 1 to 4; got 5.'],
  [{ colors: 'rx' }, 'rules.colors must be letters from rgbyp'],
  [{ colors: 'rg', pieces: 'pentominoes' }, 'has the letter of a colour'],
  [{ pieces: [{ letter: 'a', rows: ['12'] }] }, 'has several colours, and the well has none'],
])('%j is refused', (rules, message) => expect(() => createGame({ rules })).toThrow(message));

test('moveCell moves a cell only to an empty square, and lifts a piece that is there', () => {
  const game = start({ board: ['XX........'], queue: 'O' });
  const [cell] = game.world.all(Locked);
  expect(
    [
      [1, 0],
      [-1, 0],
      [0, 40],
      [3, 0],
    ].map(([x, y]) => moveCell(game.world, cell, x, y)),
  ).toEqual([false, false, false, true]);
  expect(game.view().board).toEqual(['.X.X......']);
  moveCell(game.world, cell, 4, 19);
  expect(picture(game).slice(0, 3)).toEqual(['....@@....', '....@@....', '....X.....']);
  expect(() => moveCell(game.world, 999, 5, 5)).toThrow('Entity 999 is not a locked cell.');
});
