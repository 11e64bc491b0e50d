import { describe, expect, test } from 'vitest';
import { Attack, GARBAGE_ACTION, Incoming } from '../../src/components/versus';
import { DOWN, UP } from '../../src/engine/input-buffer';
import { findSystem } from '../../src/runtime';
import { createMatch } from '../../src/runtime/match';
import { start, tap, times } from '../support/play';

const empty = (rows: number) => Array(rows).fill('..........');
const tower = (rows: number) => Array(rows).fill('X.........');

function receive(game, lines: number) {
  game.give(GARBAGE_ACTION, DOWN + lines);
  game.give(GARBAGE_ACTION, UP);
  game.advance(1);
}

describe.each(['versus', 'retro', 'master', 'zen'])('a clear in a match of %s', (mode) => {
  test.each([
    [false, 8],
    [true, 0],
  ])('with comboBlocks %s lets in %i rows of ten before the next piece', (comboBlocks, rows) => {
    const seat = { board: ['XXXX..XXXX', '.XXXXXXXXX'], queue: 'OO' };
    const [game] = createMatch({ mode, seed: 1, rules: { comboBlocks, travelMs: 0 }, players: [seat, seat] }).games;
    receive(game, 10);
    game.press('soft-drop');
    while (game.view().lines === 0 || !game.view().active) game.advance(1);
    expect(game.world.get(Incoming).received).toBe(rows);
  });
});

describe('a cell that is pushed out of the well', () => {
  test.each([
    [36, 'playing'],
    [37, 'lost'],
  ])('by an attack of 4 under a tower of %i: %s', (rows, status) => {
    const game = start({ mode: 'versus', board: tower(rows), queue: 'OO', rules: { travelMs: 0 } });
    receive(game, 4);
    tap(game, 'hard-drop');
    expect(game.view().status).toBe(status);
  });

  test.each([
    [30, 'playing'],
    [31, 'lost'],
  ])("by Dig's ten rows under a tower of %i: %s", (rows, status) => {
    expect(start({ mode: 'dig', board: tower(rows) }).view().status).toBe(status);
  });

  test('by a rising floor tops out, though it leaves nothing above the field', () => {
    const systems = (list) => list.toSpliced(-2, 0, findSystem('rising-floor'));
    const game = start({ mode: 'marathon', board: [...tower(1), ...empty(39)], systems });
    game.advance(9000);
    expect(game.view()).toMatchObject({ status: 'lost', timeMs: 8000 });
  });
});

test('in Retro, cells that locked above the field do not come down after a clear', () => {
  const below = Array(18).fill('XXXXXXXXX.');
  const game = start({ mode: 'retro', queue: 'IO', board: ['XXXXX.XXXX', ...below] });
  tap(game, 'rotate-cw');
  game.advance(40);
  game.press('soft-drop');
  while (game.view().lines === 0) game.advance(1);
  expect(game.view().board).toEqual(['.....I....', ...below]);
});

test.each([
  ['a plain perfect clear', Array(2).fill('XXXX..XXXX'), 'O', [], 1 + 5],
  ['a quad that clears all', Array(4).fill('XXXXX.XXXX'), 'I', times(1, 'rotate-cw'), 4 + 1 + 5],
])('under charging, %s of garbage', (_what, board, queue, keys, lines) => {
  const game = start({ mode: 'versus', board, queue });
  game.world.get(Incoming).inWell = board.length;
  tap(game, ...keys, 'hard-drop');
  expect(game.world.get(Attack).made).toBe(lines);
});
