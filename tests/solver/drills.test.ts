import { expect, test } from 'vitest';
import { findWay } from '../../src/bot/solver/way';
import { Mark, squareIndex, Tile } from '../../src/components/draw-list';
import { checkBlockLevel, levelOfBoard } from '../../src/formats/level/block-level';
import { leaderboardKeyOf } from '../../src/formats/level/level';
import { dealToRepeat, joinDrillRecords, newDrillRecord, withTry } from '../../src/formats/saves/drill-record';
import { createGame } from '../../src/runtime/blocks/create-game';
import { obstaclesOf, shippedDrills } from '../../src/runtime/blocks/levels';
import { dealSolvable } from '../../src/runtime/solver/deal';
import { drillOfBoard } from '../../src/runtime/solver/drill-of-board';
import { puzzleOf } from '../../src/runtime/solver/puzzle';
import { NO_GUARDS, tap, times } from '../support/play';
import { followSolver } from '../support/ways';

const levelOf = (fields) => checkBlockLevel({ format: 'cellfall-level', version: 1, board: [], ...fields });
const play = (level, seed?) => createGame({ level, seed, handling: NO_GUARDS });
const dropAt = (game, shift: number) => tap(game, ...times(Math.abs(shift), shift < 0 ? 'left' : 'right'), 'hard-drop');

test.each(shippedDrills().map((level) => [level.name, level]))(
  '%s is won by keys, with each queue that it deals',
  (_, level) => {
    expect(obstaclesOf(level)).toEqual([]);
    for (const first of [0, 1000, 2000, 3000]) {
      const game = play(level, dealSolvable(level, first)!.seed);
      followSolver(game, level.goal);
      expect(game.view().status).toBe('won');
    }
  },
);

const CORNER = levelOf({
  goal: { kind: 'shape' },
  shape: ['OO........', 'OO........', 'XXXX......'],
  supply: { count: 2, queue: 'IO' },
});

test.each([
  [[-3, -4], 'won'],
  [[3, 4], 'won'],
  [[-3, 4], 'lost'],
  [[0], 'lost'],
])('a shape or its mirror image wins, and a piece outside loses at once: %j', (shifts, status) => {
  const game = play(CORNER);
  for (const shift of shifts) dropAt(game, shift);
  expect(game.view().status).toBe(status);
});

test('a colour takes its own piece, and a mirror image its twin', () => {
  const statusAfter = (queue, shift) => {
    const game = play(
      levelOf({ goal: { kind: 'shape' }, shape: ['J.........', 'JJJ.......'], supply: { count: 1, queue } }),
    );
    dropAt(game, shift);
    return game.view().status;
  };
  expect([statusAfter('J', -3), statusAfter('L', 4), statusAfter('J', 4)]).toEqual(['won', 'won', 'lost']);
});

test('a shape follows the rows that are cleared as it is built', () => {
  const game = play(
    levelOf({
      goal: { kind: 'shape' },
      board: ['XXX....XXX'],
      shape: ['....OO....', '....OO....', '...IIII...'],
      supply: { count: 2, queue: 'IO' },
    }),
  );
  tap(game, 'hard-drop', 'hard-drop');
  expect(game.view()).toMatchObject({ status: 'won', lines: 1 });
});

test('the shape is drawn unlike the ghost, on the side that is being built', () => {
  const game = play(CORNER);
  const at = (x, y) => ['tile', 'mark', 'opacity'].map((channel) => game.draw()[channel][squareIndex(x, y)]);
  expect([at(0, 0), at(3, 0)[2], at(4, 0)[0], at(9, 0)[0]]).toEqual([
    [Tile.Locked, Mark.Special, 114],
    229,
    Tile.Ghost,
    Tile.Empty,
  ]);
  dropAt(game, 3);
  expect([at(0, 1)[0], at(9, 1)[0]]).toEqual([Tile.Empty, Tile.Locked]);
});

test('a named clear needs its spin, and a combo is lost when it breaks', () => {
  const double = (spin) => {
    const game = play(
      levelOf({
        goal: { kind: 'clear', lines: 2, spin },
        board: ['XXXX..XXXX', 'XXXX..XXXX'],
        supply: { count: 1, queue: 'O' },
      }),
    );
    tap(game, 'hard-drop');
    game.advance(5);
    return game.view().status;
  };
  expect([double('none'), double('full')]).toEqual(['won', 'lost']);
  const game = play(
    levelOf({
      goal: { kind: 'combo', clears: 2 },
      board: ['XXX....XXX', 'XXX....XXX'],
      supply: { count: 5, queue: 'IO' },
    }),
  );
  tap(game, 'hard-drop');
  expect(game.view().status).toBe('playing');
  tap(game, 'hard-drop');
  expect(game.view().status).toBe('lost');
});

test('only queues that can succeed are dealt, with the side that they can build', () => {
  const level = levelOf({
    drill: true,
    goal: { kind: 'shape' },
    shape: ['J.........', 'JJJ.......'],
    supply: { count: 1, pattern: '*' },
  });
  const deals = Array.from({ length: 20 }, (_, at) => dealSolvable(level, at * 50)!);
  expect(
    new Set(deals.map(({ seed, showsMirror }) => `${play(level, seed).view().active!.piece} ${showsMirror}`)),
  ).toEqual(new Set(['J false', 'L true']));
  expect(dealSolvable({ ...level, supply: { ...level.supply, pattern: '[SZ]' } }, 1)).toBeNull();
});

test('a placement that leaves no way is known at once', () => {
  const level = levelOf({
    goal: { kind: 'perfect-clear' },
    board: ['XXXXXX....', 'XXXXXX....'],
    supply: { count: 2, queue: 'O' },
  });
  const wayAfter = (shift) => {
    const game = play(level);
    dropAt(game, shift);
    game.advance(2);
    return findWay(puzzleOf(game, level.goal)!);
  };
  expect([wayAfter(3), wayAfter(4)]).toEqual(['none', [expect.anything()]]);
});

test('a setup becomes a shape, and a grey board a perfect clear', () => {
  expect(drillOfBoard(levelOfBoard(['OO........', 'OOIIIIXX..']))).toMatchObject({
    drill: true,
    goal: { kind: 'shape' },
    board: ['......XX..'],
    shape: ['OO........', 'OOIIII....'],
    supply: { pattern: '[IO]!', count: 2 },
  });
  expect(drillOfBoard(levelOfBoard(Array(4).fill('XXXXXX....')))).toMatchObject({
    goal: { kind: 'perfect-clear' },
    supply: { pattern: '*p5', count: 5 },
  });
  expect(drillOfBoard(levelOfBoard(['XXX.......']))).toBeNull();
});

test('a drill needs a goal and rules that the solver knows', () => {
  expect(obstaclesOf(levelOf({ drill: true, goal: { kind: 'beat-the-score' } }))).toEqual(['beyond-solver']);
  expect(obstaclesOf(levelOf({ goal: { kind: 'shape' } }))).toEqual(['no-shape']);
});

test('each named clear has results of its own', () => {
  const keys = [{}, { lines: 2, spin: 'full' }, { lines: 3 }, { spin: 'mini' }].map((goal) =>
    leaderboardKeyOf(levelOf({ goal: { kind: 'clear', ...goal } })),
  );
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2, 3]);
});

test('a record counts tries and streaks, and brings a failed queue back until it is won', () => {
  const [one, two] = [1, 2].map((seed) => ({ seed, showsMirror: false }));
  const failed = withTry(withTry(newDrillRecord('a'), one, null), two, 900);
  expect(dealToRepeat(failed)).toEqual(one);
  const won = withTry(failed, one, 1200);
  expect(won).toMatchObject({ tries: 3, wins: 2, streak: 2, bestStreak: 2, bestMs: 900, failed: [] });
  expect(joinDrillRecords(withTry(newDrillRecord('a'), one, 500), won)).toMatchObject({ tries: 3, bestMs: 500 });
});
