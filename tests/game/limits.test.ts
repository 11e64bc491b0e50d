import { expect, test } from 'vitest';
import { canonicalJson, digest } from '../../src/engine/digest';
import { DOWN, InputBuffer, UP } from '../../src/engine/input-buffer';
import { readAnyFile } from '../../src/formats/reading/any-file';
import { readReplayFile } from '../../src/formats/reading/file-bytes';
import { sizeOf } from '../../src/formats/reading/json-size';
import { headerOf } from '../../src/formats/reading/versions';
import { MATCH } from '../../src/formats/replay/match-replay';
import { REPLAY } from '../../src/formats/replay/replay';
import { checkReplay } from '../../src/formats/replay/replay-file';
import { BACKUP } from '../../src/formats/saves/backup';
import { checkScore } from '../../src/formats/saves/score';
import { MAX_PLAYERS, MAX_ROUNDS } from '../../src/geometry/tables/match-limits';
import { MAX_MESSAGE_BYTES } from '../../src/geometry/tables/online-limits';
import { MODES } from '../../src/modes/catalogue';
import { findSystem } from '../../src/rulesets/system-catalogue';
import { defineMode, defineRule, defineSystem } from '../../src/runtime';
import { leaderboardOf } from '../../src/runtime/leaderboards/leaderboard-keys';
import { modeOf, rulesetOf } from '../../src/runtime/lists/ruleset-mode';
import { createMatch } from '../../src/runtime/match';
import { createPegGame, levels } from '../../src/runtime/pegs';
import { entriesOf } from '../../src/runtime/pegs/peg-systems';
import { playReplay } from '../../src/runtime/replay/play-replay';
import { gameAtStart, Playback } from '../../src/runtime/replay/playback';
import { idOf } from '../../src/storage/game-store';
import { fixture } from '../support/fixtures';
import { start } from '../support/play';

test('score and level stay safe integers when each multiplies the other', () => {
  const rules = { levelBy: 'score', levelEvery: 1, pieces: 'O', width: 4 };
  const game = start({ mode: 'marathon', rules, systems: (list) => [...list, findSystem('autoplay')] });
  game.advance(120_000);
  const { score, level, lines, timeMs } = game.view();
  expect([score, level]).toEqual([Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER]);
  const entry = { version: 1, id: 'a', board: 'b', name: '', playedAt: 0, score, level, lines, timeMs };
  expect(checkScore(entry)).toMatchObject(entry);
});

test.each([
  ['sprint', 'lost', 'time'],
  ['dig', 'lost', 'time'],
  ['marathon', 'won', 'score'],
])('a ruleset of %s with a time limit is %s by waiting', (base, status, rankedBy) => {
  const file = rulesetOf(MODES.get(base)!);
  const mode = modeOf({ ...file, systems: [...file.systems, { name: 'time-limit', params: { limitMs: 3000 } }] });
  const game = start({ mode });
  game.advance(5000);
  expect([game.view().status, game.view().timeMs, leaderboardOf(mode).rankedBy]).toEqual([status, 3000, rankedBy]);
});

function tappedAtOnce(taps: number) {
  const game = start();
  for (let tap = 0; tap < taps; tap++) {
    game.press(tap % 2 ? 'left' : 'right');
    game.release(tap % 2 ? 'left' : 'right');
  }
  return game;
}

test('a replay is written only if it can be read', () => {
  const game = tappedAtOnce(5000);
  game.advance(10);
  expect(playReplay(game.replay()).view()).toEqual(game.view());
  const fullest = tappedAtOnce(50_000).replay();
  expect(checkReplay(fullest).inputs).toEqual(fullest.inputs);
  expect(() => tappedAtOnce(50_001).replay()).toThrow('100000 in one millisecond');
});

test.each([
  ['left', 'right'],
  ['hard-drop', 'hard-drop'],
  ['hard-drop', 'poke'],
  ['rotate-cw', 'hold'],
])('ten times as many taps of %s and %s at once are ten times the work', (...actions) => {
  const poke = defineRule({ name: 'poke', when: 'key', then: [{ do: 'points', amount: 1 }] });
  const [few, many] = [200, 2000].map((taps) => {
    const game = start({ mode: 'zen', handling: { bounceGuardMs: 50 }, systems: (list) => [...list, poke] });
    const buffer = game.world.get(InputBuffer);
    let reads = 0;
    buffer.waiting = new Proxy([], { get: (list, key) => (reads++, list[key]) });
    for (let tap = 0; tap < taps; tap++) for (const value of [DOWN, UP]) game.give(actions[tap % 2], value);
    game.advance(taps);
    expect(buffer).toMatchObject({ waiting: { length: 0 }, taken: 0 });
    return reads;
  });
  expect(many / few).toBeLessThan(12);
});

const rulesOf = (count: number) =>
  Array.from({ length: count }, (_, index) =>
    defineRule({ name: `rule${index}`, when: 'clear', then: Array(8).fill({ do: 'add', counter: 'a', amount: 1 }) }),
  );
const asFile = (data: object) => Buffer.from(JSON.stringify(data));

test('a game has a replay for just as long as its file can be read', () => {
  const game = start({ systems: (list) => [...list, ...rulesOf(100)] });
  let before = game.savePoint();
  for (; game.hasReplay(); game.retune(game.listed)) before = game.savePoint();
  expect(() => game.replay()).toThrow('too many values for a replay');
  game.rewind(before);
  const fullest = game.replay();
  expect(readAnyFile(asFile(fullest))).toEqual({ replay: fullest });
  const oneMore = { ...fullest, stretches: [fullest.stretches[1], ...fullest.stretches] };
  expect(() => readAnyFile(asFile(oneMore))).toThrow('too many values');
});

test('a replay holds names of any length, and is not written with more systems than can be read', () => {
  const idle = (name: string) => defineSystem({ name, run() {} });
  const mode = defineMode({ name: 'm'.repeat(2000), systems: [idle('s'.repeat(2000))] });
  expect(checkReplay(start({ mode }).replay()).mode).toBe(mode.name);
  const crowd = Array.from({ length: 201 }, (_, index) => idle(`idle${index}`));
  expect(() => start({ systems: () => crowd }).replay()).toThrow('at most 200 systems');
});

test('a match of many rounds under many rules is read, in any order of keys and in a backup', () => {
  const match = createMatch({ players: Array(8).fill({}), systems: (list) => [...list, ...rulesOf(100)] }).replay();
  const { rounds, ...rest } = match;
  const long = { rounds: Array(16).fill(rounds[0]), ...rest, heard: Array(16).fill(match.heard[0]) };
  const backup = { ...headerOf(BACKUP), savedAt: 1, stores: { matchReplays: [{ key: 'a', record: long }] } };
  expect(sizeOf(long, MATCH).values).toBeGreaterThan(REPLAY.maxValues);
  expect(readReplayFile(asFile(long)).rounds).toHaveLength(16);
  expect(readAnyFile(asFile(long)).match.rounds).toHaveLength(16);
  expect(readAnyFile(asFile(backup)).backup.stores.matchReplays).toHaveLength(1);
});

test('a file has room for the longest match under the rules of any room, and a backup for that file', () => {
  const bytes = MAX_ROUNDS * MAX_PLAYERS * MAX_MESSAGE_BYTES;
  const densest = '{"do":"win"},'.length / 2;
  expect(MATCH.maxBytes).toBeGreaterThan(bytes);
  expect(MATCH.maxValues).toBeGreaterThan(bytes / densest);
  expect(BACKUP.maxBytes).toBeGreaterThan(MATCH.maxBytes);
  expect(BACKUP.maxValues).toBeGreaterThan(MATCH.maxValues);
});

test('reading a released replay adds nothing to it, so its game keeps its id', () => {
  const replay = fixture('replays/changes.json');
  expect(idOf(checkReplay(replay))).toBe(digest(canonicalJson(replay)));
});

test('a playback that rests at every chance ends as one that never does', () => {
  const replay = fixture('replays/changes.json');
  const game = gameAtStart(replay);
  const playback = new Playback(replay, game);
  let longestStride = 0;
  for (let before = 0; !playback.playTo(Infinity, () => true); before = playback.timeMs)
    longestStride = Math.max(longestStride, playback.timeMs - before);
  expect([playback.mismatchAtMs, game.view(), longestStride]).toEqual([null, playReplay(replay).view(), 16]);
});

test.each([['unstick'], ['unstick', 'drain'], ['unstick', 'fade-together']])(
  'a shot ends in a list without %s %s',
  async (...missing) => {
    const shelf = [3, 9].map((x) => ({ kind: 'block', x, y: 6, width: 6, height: 0.25, angle: 0 }));
    const items = [{ kind: 'blue', x: 1, y: 3, radius: 0.3 }, ...shelf];
    const systems = entriesOf(levels[0]).filter(({ name }) => !missing.includes(name));
    const game = await createPegGame({ level: { ...levels[0], items, systems } });
    game.shoot({ x: -0.3, y: -1 });
    game.advance(31_000);
    expect(game.view()).toMatchObject({ ballsInPlay: 0, canShoot: true });
    game.dispose();
  },
);
