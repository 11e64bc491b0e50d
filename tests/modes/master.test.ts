import { describe, expect, test } from 'vitest';
import { Tile } from '../../src/components/draw-list';
import { Progress } from '../../src/components/progress';
import { findSystem } from '../../src/rulesets/system-catalogue';
import { readyFor, startFrames } from '../support/frames';
import { column, picture, row, scene, start, tap } from '../support/play';
const master = (options = {}, startLevel = 0) =>
  startFrames(59.84, { mode: 'master', queue: 'TTTT', ...options, rules: { startLevel } });

const onFloor = scene('T', 0, ['@@@.......', '.@........']);

test('a piece comes in flat side up, left of the middle, at grade 9', () => {
  const game = master();
  expect([picture(game).slice(0, 2), picture(game).length]).toEqual([['...@@@....', '....@.....'], 20]);
  expect([game.view().level, game.stat('grade'), game.stat('nextGrade')]).toEqual([0, '9', 400]);
});

test.each([
  [0, [64, 128]],
  [30, [43, 86, 128]],
  [200, [64, 128]],
  [220, Array.from({ length: 16 }, (_, index) => 8 * (index + 1))],
])('at level %i a piece falls on frames %j', (level, frames) => {
  expect(master({}, level).changes(row, 128)).toEqual(frames);
});

test('from 1G a piece falls as it comes in, and at level 500 it comes in on the stack', () => {
  expect([250, 251, 330, 450, 500].map((level) => row(master({}, level)))).toEqual([18, 17, 15, 15, 0]);
});

test('a held key shifts at once, and from 14 frames later on every frame', () => {
  const game = master();
  game.press('right');
  expect(game.changes(column, 30)).toEqual([1, 15, 16, 17]);
});

test('a key charges between pieces', () => {
  const game = master(onFloor);
  game.untilLock();
  game.press('right');
  game.untilSpawn();
  expect(game.changes(column, 6)).toEqual([1, 2, 3, 4]);
});

test('a piece locks after 30 frames at rest, however it is moved, and the next takes 30 more', () => {
  const game = master({}, 500);
  game.step(10);
  tap(game, 'left', 'rotate-cw');
  expect([game.untilLock(), game.untilSpawn()]).toEqual([20, 30]);
});

test.each([0, 1, 19])('falling a row after %i frames starts the lock delay anew', (frames) => {
  const game = master({ board: ['....X.....'] }, 500);
  game.step(frames);
  tap(game, 'left');
  game.step();
  expect([row(game), game.untilLock()]).toEqual([0, 30]);
});

test('a clear adds 41 frames', () => {
  const game = master(readyFor(2));
  game.untilLock();
  expect([game.view().lines, game.untilSpawn()]).toEqual([2, 71]);
});

test('soft drop is a row a frame, and locks at once', () => {
  const game = master();
  game.press('soft-drop');
  expect(game.untilLock()).toBe(18);
});

test('a turn that is held applies to the new piece before it falls, once, and only if it fits', () => {
  const rotationAfter = (board) => {
    const game = master({ ...onFloor, board, queue: 'I' }, 500);
    game.untilLock();
    game.press('rotate-ccw');
    game.untilSpawn();
    game.step(3);
    return game.view().active!.rotation;
  };
  expect([rotationAfter([]), rotationAfter(Array(18).fill('.....X....'))]).toEqual([3, 0]);
});

test('a turn at spawn saves a piece that has no room lying flat', () => {
  const statuses = [false, true].map((isHeld) => {
    const game = master({ ...onFloor, board: Array(20).fill('...X......'), queue: 'I' });
    if (isHeld) game.press('rotate-cw');
    game.step(61);
    return game.view().status;
  });
  expect(statuses).toEqual(['lost', 'playing']);
});

test.each([
  [97, 0, 98],
  [99, 0, 99],
  [99, 1, 101],
  [95, 4, 99],
  [998, 0, 998],
])('from level %i, a piece that clears %i lines and the one after it lead to %i', (from, lines, to) => {
  const game = master(readyFor(lines), from);
  game.untilLock();
  game.untilSpawn();
  expect(game.view().level).toBe(to);
});

test('level 999 wins', () => {
  const game = master(readyFor(4), 997);
  game.untilLock();
  expect([game.view().status, game.view().level]).toEqual(['won', 999]);
});

test('the score counts the level, the soft drop, the combo and an empty well', () => {
  const game = master({ board: Array(4).fill('XXXX..XXXX'), queue: 'OO' }, 10);
  game.press('soft-drop');
  game.untilLock();
  const first = (Math.ceil((10 + 2) / 4) + 18) * 2 * 3;
  expect(game.view().score).toBe(first);
  game.untilSpawn();
  game.untilLock();
  expect(game.view().score).toBe(first + (Math.ceil((13 + 2) / 4) + 18) * 2 * 5 * 4);
});

test.each([
  [399, '9'],
  [400, '8'],
  [12_000, '1'],
  [16_000, 'S1'],
  [500_000, 'S9'],
])('%i points are grade %s', (score, grade) => {
  const game = master();
  game.world.get(Progress).score = score;
  game.step();
  expect(game.stat('grade')).toBe(grade);
});

describe('with the level and the score set by hand', () => {
  function gradedAfter(marks: [seconds: number, level: number, score: number][]) {
    const game = start({ mode: 'master', systems: () => ['master-grade', 'section-times'].map(findSystem) });
    for (const [seconds, level, score] of marks) {
      game.advance(seconds * 1000 - 1 - game.view().timeMs);
      Object.assign(game.world.get(Progress), { level, score });
      game.advance(1);
    }
    return game.stats();
  }
  const JUST_IN_TIME = [
    [255, 300, 12_000],
    [450, 500, 40_000],
    [810, 999, 126_000],
  ];

  test('GM takes all three checks', () => {
    expect(gradedAfter(JUST_IN_TIME)[0].value).toBe('GM');
    for (const [index, [seconds, level, score]] of JUST_IN_TIME.entries()) {
      expect(gradedAfter(JUST_IN_TIME.with(index, [seconds + 1, level, score]))[0].value).toBe('S9');
      expect(gradedAfter(JUST_IN_TIME.with(index, [seconds, level, score - 1]))[0].value).toBe('S9');
    }
  });

  test('each section has its time', () => {
    const sections = gradedAfter([
      [60, 101, 0],
      [110, 200, 0],
      [125, 243, 0],
    ]).filter(({ system }) => system === 'section-times');
    expect(sections.map(({ label, value }) => `${label}: ${value}`)).toEqual([
      '0–100: 60000',
      '100–200: 50000',
      '200–243: 15000',
    ]);
  });
});

test('the ghost goes at level 100', () => {
  expect([99, 100].map((level) => master({}, level).draw().tile.includes(Tile.Ghost))).toEqual([true, false]);
});

test('the autoplayer plays it', () => {
  const game = start({ mode: 'master', systems: (list) => [...list, findSystem('autoplay')], strict: false });
  game.advance(240_000);
  expect(game.view().level).toBeGreaterThan(200);
});
