import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkReplay } from '../../src/formats/replay/replay-file';
import { ACTIONS } from '../../src/geometry/tables/actions';
import { MODES } from '../../src/modes/catalogue';
import {
  Active,
  createGame,
  createPiece,
  defineResource,
  defineSystem,
  Handling,
  Locked,
  Piece,
  PieceLocked,
  playReplay,
  Position,
  spawnPoseOf,
} from '../../src/runtime';
import { variantOf } from '../../src/runtime/leaderboards/leaderboard-keys';
import { cellCount, start, tap, times } from '../support/play';

function tapAs(game, player, ...actions) {
  for (const action of actions) {
    game.press(action, player);
    game.release(action, player);
    game.advance(1);
  }
}

const corners = (game) => game.view().actives.map((active) => active?.cells[0]);
const replayed = (game) => playReplay(checkReplay(JSON.parse(JSON.stringify(game.replay()))));

describe.each(['classic', 'marathon', 'retro', 'master'])('a second piece in %s', (mode) => {
  test('comes in above the first, and locks only once that has', () => {
    const game = start({ mode, queue: 'OT' });
    createPiece(game.world, spawnPoseOf(game.world, 'O', 'inside'));
    for (let ms = 0; cellCount(game.view().board) < 8 && ms < 200_000; ms += 100) game.advance(100);
    expect(game.view().board).toEqual(Array(4).fill('....OO....'));
  });
});

test('the keys steer the older of two pieces, and the next comes when both have locked', () => {
  const game = start({ queue: 'OT' });
  game.advance(5);
  createPiece(game.world, { ...spawnPoseOf(game.world, 'O'), x: 0 });
  tap(game, 'right', 'hard-drop');
  expect([game.view().board, game.view().active.piece]).toEqual([['.....OO...', '.....OO...'], 'O']);
  tap(game, 'hard-drop');
  expect([game.view().board[0], game.view().active.piece]).toEqual(['OO...OO...', 'T']);
});

describe('co-op', () => {
  const coop = (options = {}) => start({ mode: 'co-op', queue: 'OTI', ...options });

  test.each([
    [2, [4, 14]],
    [3, [2, 9, 15]],
    [4, [1, 6, 11, 16]],
  ])('%i players each get a piece in their own part', (players, columns) => {
    expect(corners(coop({ rules: { players } })).map(([x]) => x)).toEqual(columns);
  });

  test('keys, hold and queue are each player’s own', () => {
    const game = coop();
    tapAs(game, 1, 'hold');
    tapAs(game, 0, 'left');
    expect(
      [0, 1].map((player) => game.view(player)).map(({ active, hold, next }) => [active.piece, hold, next[0]]),
    ).toEqual([
      ['O', null, 'T'],
      ['T', 'O', 'I'],
    ]);
    expect(corners(game)).toEqual([
      [3, 19],
      [13, 19],
    ]);
    expect(() => game.press('left', 2)).toThrow('The player must be a whole number from 0 to 1; got 2.');
  });

  test('so is handling, in the replay too', () => {
    const game = createGame({ mode: 'co-op', queue: 'O', handling: [{ dasMs: 500 }, { dasMs: 0, arrMs: 0 }] });
    for (const player of [0, 1]) game.press('right', player);
    game.advance(100);
    expect(corners(game).map(([x]) => x)).toEqual([5, 18]);
    expect(replayed(game).world.get(Handling, 1).dasMs).toBe(0);
    expect(() => createGame({ mode: 'co-op', handling: [{}] })).toThrow('an object, or a list of 2');
  });

  test('players who are dealt by chance get pieces of their own', () => {
    const game = start({ mode: 'co-op' });
    expect(game.view(0).next).not.toEqual(game.view(1).next);
  });

  test('pieces block each other, and one that is dropped on another stays in play', () => {
    const game = coop();
    tapAs(game, 0, ...times(12, 'right'));
    expect(corners(game)).toEqual([
      [12, 19],
      [14, 19],
    ]);
    tapAs(game, 1, ...times(6, 'soft-drop'));
    tapAs(game, 0, 'right', 'right', 'hard-drop');
    game.advance(900);
    expect([corners(game), game.view().board]).toEqual([
      [
        [14, 15],
        [14, 13],
      ],
      [],
    ]);
    tapAs(game, 0, 'left', 'left', 'hard-drop');
    expect(game.view().board[0]).toBe('............OO......');
  });

  test('a row that both fill scores once, for both', () => {
    const game = coop({ queue: 'I', board: ['XXX....XXXXXX....XXX'] });
    for (const player of [0, 1]) game.press('hard-drop', player);
    game.advance(1);
    expect(game.view()).toMatchObject({ lines: 1, board: [] });
  });

  test('a system for each player has its own state, events and resources, and a shared one hears all', () => {
    const Locks = defineResource('Locks', { count: 0 }, { perPlayer: true });
    const heard = [];
    const counter = (name, perPlayer) =>
      defineSystem({
        name,
        perPlayer,
        onlyOnEvents: true,
        state: { count: 0 },
        reads: [PieceLocked],
        actions: perPlayer ? [] : ['zap'],
        run(world, { state, read, player, takeInput }) {
          if (takeInput()?.value) heard.push('zap');
          if (read(PieceLocked).length > 0)
            heard.push([name, player, ++state.count, perPlayer ? ++world.get(Locks).count : null]);
        },
      });
    const game = coop({ systems: (list) => [...list, counter('own', true), counter('shared', false)] });
    for (const player of [1, 1, 0]) tapAs(game, player, 'hard-drop');
    tapAs(game, 1, 'zap');
    expect(heard).toEqual([
      ['own', 1, 1, 1],
      ['shared', 0, 1, null],
      ['own', 1, 2, 2],
      ['shared', 0, 2, null],
      ['own', 0, 1, 1],
      ['shared', 0, 3, null],
      'zap',
    ]);
  });

  test('each number of players has a leaderboard', () => {
    expect([2, 3].map((players) => variantOf(MODES.get('co-op'), { players }).leaderboard.key)).toEqual([
      'co-op',
      'co-op?well.players=3',
    ]);
  });

  test('under any keys no two cells share a square, none is lost, and a restore and the replay agree', () => {
    const step = fc.tuple(fc.nat(3), fc.constantFrom(...ACTIONS), fc.boolean(), fc.constantFrom(0, 1, 30, 400));
    fc.assert(
      fc.property(fc.nat(), fc.array(step, { minLength: 300, maxLength: 400 }), (seed, steps) => {
        const game = start({ mode: 'co-op', seed, rules: { players: 4, width: 12, startLevel: 6 } });
        const { world } = game;
        const { x, y } = world.store(Position);
        const play = (part) => {
          for (const [player, action, isDown, ms] of part) {
            game[isDown ? 'press' : 'release'](action, player);
            game.advance(ms);
            const cells = [...world.all(Active), ...world.all(Locked)];
            expect(new Set(cells.map((cell) => x[cell] * 100 + y[cell])).size).toBe(cells.length);
            expect(world.all(Active)).toHaveLength(4 * world.all(Piece).length);
          }
        };
        play(steps.slice(0, 150));
        const locks = game.events.filter(({ name }) => name === PieceLocked.name).length;
        expect(world.all(Locked)).toHaveLength(4 * locks - 12 * game.view().lines);
        const half = game.snapshot();
        play(steps.slice(150));
        const hash = game.hash();
        expect(replayed(game).hash()).toBe(hash);
        game.restore(half);
        play(steps.slice(150));
        expect(game.hash()).toBe(hash);
      }),
      { numRuns: 15, seed: 1 },
    );
  });
});
