// What release 865ce90 recorded, in the situations whose rules have been mended since.
import { expect, test } from 'vitest';
import { checkBlockLevel } from '../../src/formats/level/block-level';
import { leaderboardKeyOf } from '../../src/formats/level/level';
import { checkReplay } from '../../src/formats/replay/replay-file';
import { checkRulesetFile, rulesetData } from '../../src/formats/ruleset/ruleset-file';
import { MODES } from '../../src/modes/catalogue';
import { playReplay } from '../../src/runtime';
import { shippedLevels } from '../../src/runtime/blocks/levels';
import { leaderboardOf, variantOf } from '../../src/runtime/leaderboards/leaderboard-keys';
import { leaderboardOfReplay } from '../../src/runtime/leaderboards/replay-leaderboard';
import { modeOf, shippedRulesets } from '../../src/runtime/lists/ruleset-mode';
import { playMatchReplay } from '../../src/runtime/match';
import { departureFromMode } from '../../src/runtime/replay/departure';
import { idOf } from '../../src/storage/game-store';
import { fixture } from '../support/fixtures';
import { start } from '../support/play';

const recorded = (name: string) => fixture(`release-865ce90/${name}.json`);
const { modes, shipped, rulesets } = recorded('keys');

test.each([
  ['slow-clear', { sent: 0, received: 0, pending: 1 }],
  ['pushed-out', { sent: 0, received: 8, pending: 1 }],
  ['perfect-clear-digs', { sent: 7, received: 1, pending: 0 }],
])('the match %s plays as it did', (name, second) => {
  expect(playMatchReplay(recorded(name)).view()).toMatchObject({ status: 'playing', players: [{}, second] });
});

test.each(['pushed-out-by-dig', 'pushed-out-by-floor', 'retro-top'])('the game %s plays as it did', (name) => {
  expect(playReplay(recorded(name)).view()).toMatchObject({ ...recorded(name).result, status: 'playing' });
});

test("an earlier game of a mended mode is still of the mode's own rules", () => {
  expect(departureFromMode(fixture('replays/dig.json'))).toBeNull();
});

test('the modes, rulesets and levels that come with the game keep their leaderboards', () => {
  for (const [name, key] of Object.entries(modes)) {
    const mode = MODES.get(name)!;
    expect(variantOf(mode, mode.options?.startLevel ? { startLevel: 5 } : {}).leaderboard.key).toBe(key);
  }
  const keys = [
    ...shippedRulesets().map((file) => leaderboardOf(modeOf(file)).key),
    ...shippedLevels().map(leaderboardKeyOf),
  ];
  expect(keys).toEqual(expect.arrayContaining(shipped));
});

test.each(rulesets)(
  '$key keeps its leaderboard, its games and its levels',
  ({ file, key, replay, id, level, levelKey }) => {
    const mode = modeOf(checkRulesetFile(file));
    const savedAgain = modeOf(checkRulesetFile(rulesetData(checkRulesetFile(file))));
    const replays = [replay, playReplay(replay).replay(), start({ mode }).replay()];
    expect([mode, savedAgain].map((each) => leaderboardOf(each).key)).toEqual([key, key]);
    expect(replays.map((each) => leaderboardOfReplay(each, [mode]).key)).toEqual([key, key, key]);
    expect([checkReplay(replay), replays[1]].map(idOf)).toEqual([id, id]);
    expect(leaderboardKeyOf(checkBlockLevel({ ...level, ruleset: file }))).toBe(levelKey);
  },
);
