import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leaderboardKeyOf } from '../../src/formats/level/level';
import { phrases } from '../../src/locales/fi/phrases';
import { PEG_SYSTEMS } from '../../src/rulesets/peg-catalogue';
import { createGame, playReplay, readLevel } from '../../src/runtime';
import { createPegGame, levels, playPegReplay } from '../../src/runtime/pegs';
import { earlierPegLevels, pegLevelOf, pegObstaclesOf } from '../../src/runtime/pegs/peg-levels';
import { usableEntries } from '../../src/runtime/pegs/peg-systems';
import { shatter } from '../../src/runtime/pegs/shatter';
import { fixture, fixtureNames } from '../support/fixtures';
import { block, peg, pegLevel } from '../support/pegs';

const replays = fixtureNames('peg-replays').map((name) => fixture(`peg-replays/${name}`));

test('at least 10 levels use every goal, item, ball and system, and have their Finnish', () => {
  const count = (pick) => new Set(levels.flatMap(pick)).size;
  expect(levels.length).toBeGreaterThanOrEqual(10);
  expect([
    count(({ goal }) => goal.kind),
    count(({ items }) => items.map(({ kind }) => kind)),
    count(({ ammo }) => ammo.spooky > 0),
  ]).toEqual([4, 6, 2]);
  expect(replays.flatMap(({ systems }) => systems.map(({ name }) => name))).toEqual(
    expect.arrayContaining([...PEG_SYSTEMS.keys()]),
  );
  expect(levels.flatMap(({ name, hint }) => [name, hint]).filter((text) => !phrases[text])).toEqual([]);
});

test.each([...levels, ...earlierPegLevels()].map((level) => [level.name, level]))(
  '%s is won by its stored replay',
  async (_, level) => {
    const replay = replays.find((each) => leaderboardKeyOf(each.level) === leaderboardKeyOf(level));
    expect([pegObstaclesOf(level), { ...replay.level, hint: level.hint }]).toEqual([[], level]);
    expect((await playPegReplay(replay)).view().status).toBe('won');
  },
);

test('every level that has been won in a release is still there, for its best time', () => {
  const keys = [...levels, ...earlierPegLevels()].map(leaderboardKeyOf);
  expect(replays.filter(({ level }) => !keys.includes(leaderboardKeyOf(level)))).toEqual([]);
});

test.each([
  [{ items: [block(6, 6, 2)] }, 'it has no pegs'],
  [{ items: [peg(6, 6)], ammo: { grey: 0 } }, 'it has no balls'],
  [{ items: [peg(6, 6)], goal: { kind: 'beat-the-score', score: 3 } }, 'its pegs give only 2 points'],
  [{ items: [peg(6, 6), peg(6.4, 6)] }, 'items.0 overlaps another'],
  [{ items: [peg(6.7, 6.7), block(6, 6, 3, 45)] }, 'items.0 overlaps another'],
  [{ items: [peg(6, 6), block(1, 6, 3)] }, 'items.1 is off the board'],
  [{ items: [peg(6, 6), block(3, 13, 3, 90)] }, "items.1 is in the cannon's lane"],
  [{ items: [peg(6, 1.7)] }, "items.0 is in the bucket's lane"],
  [{ items: [peg(6, 6, 'green')] }, '"items.0.kind" must be'],
  [{ items: Array(1001).fill(peg(6, 6)) }, 'at most 1000; got 1001'],
  [{ items: [peg(6, 6)], systems: [{ name: 'magnet' }] }, '"magnet"'],
  [{ items: [peg(6, 6)], systems: [] }, 'nothing in its list does the job of "cannon"'],
  [pegLevel({ items: [peg(6, 6)] }, { shot: null }), 'the job of "shot"'],
])('%#: a level that cannot be played is refused with the cause', async (fields, message) => {
  await expect(createPegGame({ level: { ...pegLevelOf({}), ...fields } })).rejects.toThrow(message);
});

test('a slip in "game" is answered with the game that the rest is of', () => {
  const read = (game) => () => readLevel(JSON.stringify({ ...levels[0], game }));
  expect(read('peg')).toThrow('"game" must be one of "pegs"');
  expect(read(undefined)).toThrow('"game" is missing');
});

test('a list with slips is mended where it must be, and only there', () => {
  const systems = [
    { name: 'canon', params: {} },
    { name: 'physics', params: { gravity: 99, wind: 2.5, air: 1 } },
    { name: 'physics', params: {} },
  ];
  expect(usableEntries(systems)).toEqual([{ name: 'physics', params: { wind: 2.5 } }]);
});

test('items may touch', () => {
  expect(pegObstaclesOf(pegLevelOf({ items: [peg(6, 6), peg(6.5, 6), block(6, 5.65, 2), peg(0.25, 1.85)] }))).toEqual(
    [],
  );
});

test("each game refuses the other's replay by name", async () => {
  expect(() => playReplay(replays[0])).toThrow('playPegReplay');
  await expect(playPegReplay(createGame().replay())).rejects.toThrow('playReplay');
});

test('any stack shatters into a level that can be played, with a peg for each cell', () => {
  const stack = fc.tuple(fc.integer({ min: 4, max: 20 }), fc.integer({ min: 1, max: 36 })).chain(([width, height]) => {
    const row = fc.string({ unit: fc.constantFrom(...'..XIOTJLSZf'), minLength: width - 1, maxLength: width - 1 });
    return fc.array(
      row.map((text) => `X${text}`),
      { minLength: height, maxLength: height },
    );
  });
  const property = fc.property(stack, (board) => {
    const level = shatter(board);
    expect([pegObstaclesOf(level), level.items.length]).toEqual([[], board.join('').replaceAll('.', '').length]);
  });
  fc.assert(property, { seed: 23, numRuns: 40 });
});

test("each game refuses the other's level and snapshot, and loses nothing", async () => {
  const level = readLevel('XXXX..XXXX');
  await expect(createPegGame({ level })).rejects.toThrow('Play it with createGame');
  expect(() => createGame({ level: levels[0] })).toThrow('Play it with createPegGame');
  const games = [createGame({ level }), await createPegGame()];
  for (const [game, other] of [games, games.toReversed()]) {
    const hash = game.hash();
    expect(() => game.restore(other.snapshot())).toThrow('This snapshot is of another kind of game.');
    expect(game.hash()).toBe(hash);
  }
  games[1].dispose();
});
