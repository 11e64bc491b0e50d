import { expect, test } from 'vitest';
import { Tile } from '../../src/components/draw-list';
import { Progress } from '../../src/components/progress';
import { framesPerRow, retroLevel } from '../../src/geometry/tables/retro';
import { findSystem } from '../../src/rulesets/system-catalogue';
import { readyFor, startFrames } from '../support/frames';
import { column, picture, row, scene, start, tap } from '../support/play';
import { checkWell } from '../support/random-play';
const retro = (options = {}, startLevel = 0) =>
  startFrames(60.0988, { mode: 'retro', queue: 'TTTT', ...options, rules: { startLevel, ...options.rules } });

/** Past the first piece's wait. */
function begun(options = {}, startLevel = 0) {
  const game = retro(options, startLevel);
  game.step(97);
  return game;
}

test.each([
  ['T', ['....@@@...', '.....@....']],
  ['S', ['.....@@...', '....@@....']],
  ['O', ['....@@....', '....@@....']],
  ['I', ['...@@@@...', '..........']],
])('%s comes in flat side up, in the top rows of the field', (queue, rows) => {
  const game = retro({ queue });
  expect([picture(game).length, picture(game).slice(0, 2), game.view().next.length]).toEqual([20, rows, 1]);
});

test('the first piece waits 96 frames, unless soft drop is pressed', () => {
  expect(retro({}, 19).changes(row, 102)).toEqual([97, 99, 101]);
  const game = retro({}, 9);
  tap(game, 'soft-drop');
  expect(game.changes(row, 13)).toEqual([6, 12]);
});

test('each level has its frames a row', () => {
  const levels = Array.from({ length: 20 }, (_, level) => {
    const game = begun({}, level);
    return game.until(() => row(game) < 17);
  });
  expect(levels.join(' ')).toBe('48 43 38 33 28 23 18 13 8 6 5 5 5 4 4 4 3 3 3 2');
  expect([28, 29, 200].map(framesPerRow)).toEqual([2, 1, 1]);
});

test('a held key shifts on frames 1, 17, 23 and 29', () => {
  const game = retro();
  game.press('left');
  expect(game.changes(column, 40)).toEqual([1, 17, 23, 29]);
});

test('taps that are quicker than a frame are all played, a frame apart', () => {
  const game = retro();
  tap(game, 'left', 'left', 'left', 'rotate-cw', 'rotate-cw');
  expect([game.changes(column, 5), game.view().active!.rotation]).toEqual([[1, 2, 3], 2]);
});

test('a blocked shift charges the key, and the charge carries to the next piece in either direction', () => {
  const game = retro(scene('T', 0, ['@@@.......', '.@........']), 19);
  game.step(90);
  game.press('left');
  game.untilLock();
  game.release('left');
  game.press('right');
  game.untilSpawn();
  expect(game.changes(column, 14)).toEqual([1, 7, 13]);
});

test('a key that goes down between pieces does not charge, and nothing shifts under soft drop', () => {
  const game = retro(scene('T', 0, ['@@@.......', '.@........']));
  game.untilLock();
  game.press('right');
  game.press('rotate-cw');
  game.untilSpawn();
  expect([game.changes(column, 17), game.view().active!.rotation]).toEqual([[16], 0]);
  game.press('soft-drop');
  expect(game.changes(column, 20)).toEqual([]);
});

test('soft drop gives a row on the third frame and then every second, pays for them, and ends with the piece', () => {
  const game = retro();
  game.press('soft-drop');
  expect(game.changes(row, 8)).toEqual([3, 5, 7]);
  game.untilLock();
  expect(game.view().score).toBe(18);
  game.untilSpawn();
  expect(game.changes(row, 50)).toEqual([48]);
});

test('a soft drop that is let go pays nothing', () => {
  const game = retro();
  game.press('soft-drop');
  game.step(20);
  game.release('soft-drop');
  game.untilLock();
  expect(game.view().score).toBe(0);
});

test.each([
  [0, 10],
  [1, 12],
  [4, 12],
  [5, 14],
  [9, 16],
  [12, 16],
  [13, 18],
  [16, 18],
])('after a lock on a stack of %i rows, the next piece takes %i frames', (height, frames) => {
  const game = retro(scene('T', 0, ['@@@.......', '.@........', ...Array(height).fill('.X........')]));
  expect([game.untilLock(), game.untilSpawn()]).toEqual([97, frames]);
});

test('a clear adds 17 to 20 frames, by the frame that it begins on, and wipes from the middle', () => {
  const added = [48, 49, 50, 51].map((lockFrame) => {
    const game = retro(readyFor(1));
    game.step(lockFrame - 1);
    tap(game, 'soft-drop');
    game.untilLock();
    expect(game.frames).toBe(lockFrame);
    game.until(() => game.view().board.at(-1) === 'XXX....XXI');
    game.untilSpawn();
    return game.frames - lockFrame - 10;
  });
  expect(added).toEqual([20, 19, 18, 17]);
});

test.each([
  [1, 0, 40],
  [2, 5, 600],
  [3, 9, 3000],
  [4, 18, 22_800],
])('%i lines at level %i score %i', (lines, level, score) => {
  const game = retro(readyFor(lines), level);
  game.until(() => game.view().lines);
  expect([game.view().score, game.view().level, game.stat('quadRate')]).toEqual([score, level, lines === 4 ? 100 : 0]);
});

test('a clear that raises the level is paid at the new one', () => {
  const game = retro(readyFor(4));
  game.world.get(Progress).lines = 8;
  game.until(() => game.view().score);
  expect([game.view().level, game.view().score]).toEqual([1, 2400]);
});

test.each([
  [0, 10],
  [9, 100],
  [15, 100],
  [16, 110],
  [18, 130],
  [19, 140],
])('from level %i, the first rise is at %i lines', (from, lines) => {
  expect([-1, 0, 9, 10].map((more) => retroLevel(from, lines + more) - from)).toEqual([0, 1, 1, 2]);
});

test('a piece that comes in on the stack can slip out, and ends the game only if it locks there', () => {
  const board = Array(20).fill('......X...');
  const [stuck, saved] = [retro({ board }), retro({ board })];
  tap(saved, 'left');
  for (const game of [stuck, saved]) game.step(96);
  expect(stuck.view().status).toBe('playing');
  for (const game of [stuck, saved]) game.step(1);
  expect([stuck.view().status, saved.view().status]).toEqual(['lost', 'playing']);
  checkWell(stuck);
});

test('there is no kick, hold, hard drop or ghost, and the pieces since the last I are counted', () => {
  const game = retro({ ...scene('I', 1, Array(4).fill('@.........')), queue: 'TSIO' });
  tap(game, 'rotate-cw', 'hold', 'hard-drop');
  game.step(5);
  expect([picture(game), game.draw().tile.includes(Tile.Ghost)]).toEqual([Array(4).fill('@.........'), false]);
  const counts = [1, 2, 3, 4].map(() => (game.untilLock(), game.untilSpawn(), game.stat('drought')));
  expect([counts, game.stat('longestDrought')]).toEqual([[1, 2, 0, 1], 2]);
});

test('the autoplayer plays it', () => {
  const game = start({ mode: 'retro', systems: (list) => [...list, findSystem('autoplay')], strict: false });
  game.advance(180_000);
  expect(game.view().lines).toBeGreaterThan(40);
});
