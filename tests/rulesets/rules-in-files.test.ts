import { expect, test } from 'vitest';
import { levelOfBoard } from '../../src/formats/level/block-level';
import { leaderboardKeyOf } from '../../src/formats/level/level';
import { checkLevel } from '../../src/formats/level/level-file';
import { readLevel } from '../../src/formats/level/level-text';
import { readLink, writeLink } from '../../src/formats/reading/link';
import { checkReplay } from '../../src/formats/replay/replay-file';
import { checkRulesetFile, RULESET, rulesetData } from '../../src/formats/ruleset/ruleset-file';
import { orderWarningsOf } from '../../src/rulesets/order-warnings';
import { resolveRuleset } from '../../src/rulesets/resolved-ruleset';
import { defineRule } from '../../src/rulesets/rule/define-rule';
import { looseEndsOf } from '../../src/rulesets/rule/vocabulary';
import { groupOf } from '../../src/rulesets/known';
import { findSystem } from '../../src/rulesets/system-catalogue';
import { createGame } from '../../src/runtime/blocks/create-game';
import { playOnce } from '../../src/runtime/blocks/simulate';
import { leaderboardOf } from '../../src/runtime/leaderboards/leaderboard-keys';
import { leaderboardOfReplay } from '../../src/runtime/leaderboards/replay-leaderboard';
import { modeOf, shippedRulesets } from '../../src/runtime/lists/ruleset-mode';
import { playReplay } from '../../src/runtime/replay/play-replay';
import { idOf } from '../../src/storage/game-store';
import { codeOf } from '../../src/ui/screens/workbench/rules/rule-code';
import { fixture } from '../support/fixtures';
import { runWith } from '../support/outside';
import { playLikeAPerson } from '../support/person';
import { cellCount, start, tap } from '../support/play';

const shipped = (name) => shippedRulesets().find((file) => file.name === name)!;
const throughJson = (data) => JSON.parse(JSON.stringify(data));
const keyOf = (file) => leaderboardOf(modeOf(file)).key;

test.each(['Spin Doctor', 'High Tide', 'Weathervane'])(
  '%s has no warning, and travels whole in a link and a replay',
  async (name) => {
    const file = shipped(name);
    const rules = resolveRuleset(modeOf(file));
    expect([...orderWarningsOf(rules.systems), ...looseEndsOf(rules)]).toEqual([]);
    const linked = checkRulesetFile(await readLink((await writeLink('', RULESET, rulesetData(file)))!, RULESET));
    expect(keyOf(linked)).toBe(keyOf(file));

    const game = start({ mode: modeOf(linked) });
    playLikeAPerson(game, 65_000);
    const replay = throughJson(game.replay());
    expect(playReplay(replay).hash()).toBe(game.hash());
    expect(leaderboardOfReplay(checkReplay(replay), [modeOf(file)]).key).toBe(keyOf(file));
  },
);

test('Weathervane changes its systems every 30 s', () => {
  const game = start({
    mode: modeOf(shipped('Weathervane')),
    systems: (list) => [...list, findSystem('autoplay')],
    strict: false,
  });
  const mods = Array.from({ length: 6 }, () => {
    game.advance(29_000);
    const running = game.systems.filter(({ system }) => groupOf(system) === 'mods' && system.name !== 'autoplay');
    game.advance(1000);
    return running.map(({ system }) => system.name).join('+');
  });
  expect([mods, game.view().status]).toEqual([['', 'wind', 'bombs+cascade', 'mirror', 'fading', ''], 'won']);
});

test('High Tide speeds up until even the autoplayer drowns, and is ranked by the time lasted', () => {
  const mode = modeOf(shipped('High Tide'));
  const { status, timeMs } = playOnce(mode, 1, { pace: 1.5, capSeconds: 600 });
  expect([status, timeMs > 120_000, leaderboardOf(mode).figure]).toEqual(['lost', true, 'survival']);
});

test('a rule and the ranking are part of the key, and a rule that wins makes a race', () => {
  const file = shipped('Spin Doctor');
  const edited = {
    ...file,
    systems: file.systems.map((entry) =>
      entry.name === 'goal' ? { ...entry, rule: { ...entry.rule, every: 2 } } : entry,
    ),
  };
  expect(new Set([file, edited, { ...file, rankedBy: 'spun' }, { ...file, rankedBy: 'score' }].map(keyOf)).size).toBe(
    4,
  );
  expect([modeOf(file).rankedBy, keyOf({ ...file, rankedBy: 'time' })]).toEqual(['time', keyOf(file)]);
  expect(leaderboardOf(modeOf({ ...file, rankedBy: 'spun' }))).toMatchObject({ rankedBy: 'score', figure: 'spun' });
});

test('a level carries the rules of its ruleset', () => {
  const level = readLevel(
    JSON.stringify({
      ...levelOfBoard(['X.........', 'XXX....XXX'], { queue: 'I' }),
      ruleset: rulesetData(shipped('Spin Doctor')),
    }),
  );
  const game = createGame({ level });
  tap(game, 'hard-drop');
  expect(
    playReplay(throughJson(game.replay()))
      .view()
      .board.map((row) => cellCount([row])),
  ).toEqual([1, 9]);
});

test('what the first release stored keeps its key and its id', () => {
  const level = {
    ...fixture('formats/level-1.json'),
    board: [],
    targets: [],
    supply: {},
    ruleset: fixture('formats/ruleset-1.json'),
  };
  const ids = [
    keyOf(checkRulesetFile(fixture('formats/ruleset-1.json'))),
    leaderboardKeyOf(checkLevel(level)),
    idOf(checkReplay(fixture('formats/replay-1.json'))),
  ];
  expect(ids).toEqual(['tuned:Narrow@4d5e9c89278ca7e1', 'level@c9f1152710b7bbb3', '9da9e6da33a6b7cb']);
});

test('the code that the editor shows makes the same rule', () => {
  const rules = [
    ...shippedRulesets().flatMap(({ systems }) => systems.filter(({ rule }) => rule)),
    { name: 'odd', rule: { when: 'lock', then: [{ do: 'say', text: 'It\'s \\ `${1}` "' }] } },
  ];
  expect(rules.length).toBeGreaterThan(15);
  for (const { name, rule } of rules) expect(runWith(codeOf(name, rule), { defineRule })).toMatchObject({ name, rule });
});
