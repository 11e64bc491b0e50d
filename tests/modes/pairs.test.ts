import { describe, expect, test } from 'vitest';
import { MODES } from '../../src/modes/catalogue';
import { createGame, playReplay, squareIndex } from '../../src/runtime';
import { trayPieceOf } from '../../src/runtime/blocks/drawing';
import { createMatch, playMatchReplay } from '../../src/runtime/match';
import { rulesFromMenu } from '../../src/runtime/match/match-ruleset';
import { cellCount, NO_GUARDS, start, tap } from '../support/play';

const pairs = (board, queue) => start({ mode: 'pairs', board, queue });

/** Plays keys, drops the pair, and waits for the next. */
function drop(game, keys = [], advance = game.advance) {
  for (const action of [...keys, 'hard-drop']) {
    game.press(action);
    game.release(action);
    advance(1);
  }
  for (let waits = 0; !game.view().active && waits < 1000; waits++) advance(10);
  return game.view();
}

const STAIRS = ['.gbyp.', '.rgbyp', '.rgbyp', '.rgbyp'];
const stairsOf = (steps) => STAIRS.map((row, down) => row.slice(0, steps + Math.min(down, 1)).padEnd(6, '.'));

test('a pair comes upright in the third column, its first colour lower, and the other turns round that', () => {
  const game = pairs([], 'rgbbyr');
  expect(game.view()).toMatchObject({
    active: {
      piece: 'rg',
      colors: 'rg',
      cells: [
        [2, 11],
        [2, 12],
      ],
    },
    next: ['bb', 'yr'],
  });
  tap(game, 'rotate-ccw');
  expect(game.view().active).toMatchObject({
    colors: 'gr',
    cells: [
      [1, 11],
      [2, 11],
    ],
  });
  expect(createGame({ mode: 'pairs', active: game.view().active }).view().active).toEqual(game.view().active);
});

test('each cell falls by itself, and a drop scores nothing', () => {
  expect(drop(pairs(['..b...', '..y...'], 'rg'), ['rotate-cw', 'soft-drop'])).toMatchObject({
    board: ['..r...', '..b...', '..yg..'],
    score: 0,
  });
});

test.each([
  [1, 40],
  [2, 360],
  [3, 1000],
  [4, 2280],
  [5, 4840],
])('a plain chain of %i scores %i', (steps, score) => {
  expect(drop(pairs(stairsOf(steps), 'rb'), ['left', 'left'])).toMatchObject({ score, board: ['b.....'] });
});

test.each([
  ['five in a group', ['rr.rr.'], 'rg', [], 10 * 5 * 2],
  ['eight in a group', ['.r.r..', 'rr.rr.'], 'rr', [], 10 * 8 * 5],
  ['two colours', ['gg.g..', 'rr.r..'], 'rg', [], 10 * 8 * 3],
])('%s has its bonus', (_name, board, queue, keys, score) => expect(drop(pairs(board, queue), keys).score).toBe(score));

test('garbage goes only beside a group, and makes none', () => {
  expect(drop(pairs(['X.....', 'XX....', 'XX...X', 'rr.rXX'], 'rg')).board).toEqual(['X....X', 'XXg..X']);
});

test('the game is lost when the third column is full, unless a chain empties it', () => {
  const tower = (top) => [...top, ...Array(10 - top.length).fill('..X...')];
  expect(drop(pairs(tower([]), 'rg')).status).toBe('lost');
  expect(drop(pairs(tower(['..r...', '..r...']), 'rr')).status).toBe('playing');
  expect(drop(pairs(Array(10).fill('X.....'), 'rg'), ['left', 'left']).status).toBe('playing');
});

test('a pair in a tray has both of its colours', () => {
  const game = pairs(['rg....'], 'bbgr');
  const { hue } = game.draw();
  expect(trayPieceOf(game, 'gr', 0).cells.map((cell) => cell.hue)).toEqual([1, 0].map((x) => hue[squareIndex(x, 0)]));
});

test.each(['r', 'rgb', 'rX', 'TI'])('the queue %s is refused', (queue) => {
  expect(() => pairs([], queue)).toThrow('queue must be pieces of 2 letters each, such as rg, in the colours rgbyp');
});

describe('in a match', () => {
  const versus = (...players) =>
    createMatch({ mode: 'pairs', seed: 1, players: players.map((player) => ({ handling: NO_GUARDS, ...player })) });
  const FIRE = ['left', 'left'];

  test('each 70 points send a cell, which falls after a lock, five rows at a time', () => {
    const match = versus({ board: stairsOf(4), queue: 'rb' }, { queue: 'rgby' });
    drop(match.games[0], FIRE, match.advance);
    expect(match.view().players.map(({ sent, pending }) => [sent, pending])).toEqual([
      [32, 0],
      [0, 32],
    ]);
    match.advance(400);
    expect(drop(match.games[1], FIRE, match.advance).board).toEqual([
      'X.....',
      'X.....',
      ...Array(3).fill('XXXXXX'),
      'gXXXXX',
      'rXXXXX',
    ]);
    expect(cellCount(drop(match.games[1], FIRE, match.advance).board)).toBe(36);
    expect(playMatchReplay(JSON.parse(JSON.stringify(match.replay()))).view()).toEqual(match.view());
    expect(playReplay(match.games[1].replay()).hash()).toBe(match.games[1].hash());
  });

  test('what is left over is carried', () => {
    const match = versus({ board: ['gg....', 'rr....'], queue: 'rrgg' }, {});
    const sent = [0, 1].map(() => (drop(match.games[0], ['rotate-cw'], match.advance), match.view().players[0].sent));
    expect(sent).toEqual([0, 1]);
  });

  test('a chain cancels what is coming', () => {
    const match = versus({ board: stairsOf(3), queue: 'rb' }, { board: stairsOf(2), queue: 'rb' });
    for (const game of match.games) drop(game, FIRE, match.advance);
    expect(match.view().players[1]).toEqual({ sent: 0, received: 14 - 5, pending: 0, target: 0 });
  });

  test('there is no table to choose', () => {
    expect(rulesFromMenu(MODES.get('pairs'), { attackTable: 'classic' }).chosen.attackTable).toBeNull();
  });
});
