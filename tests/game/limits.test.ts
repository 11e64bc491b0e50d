import { expect, test } from 'vitest';
import { canonicalJson, digest } from '../../src/engine/digest';
import { checkReplay } from '../../src/formats/replay-file';
import { checkScore } from '../../src/formats/score';
import { leaderboardOf } from '../../src/game/leaderboard-keys';
import { createPegGame, levels } from '../../src/game/pegs';
import { entriesOf } from '../../src/game/pegs/peg-systems';
import { playReplay } from '../../src/game/replay/play-replay';
import { gameAtStart, Playback } from '../../src/game/replay/playback';
import { modeOf, rulesetOf } from '../../src/game/tuning';
import { MODES } from '../../src/modes/catalogue';
import { findSystem } from '../../src/rulesets/system-catalogue';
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
