import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readAnyFile } from '../../src/formats/reading/any-file';
import { checkRulesetFile, sharedRulesetData } from '../../src/formats/ruleset/ruleset-file';
import { createGame, findSystem, playReplay, readLevel } from '../../src/runtime';
import * as cellfall from '../../src/runtime';
import { findMode } from '../../src/runtime/blocks/options';
import { leaderboardOf } from '../../src/runtime/leaderboards/leaderboard-keys';
import { leaderboardOfReplay } from '../../src/runtime/leaderboards/replay-leaderboard';
import { modeOf, rulesetOf } from '../../src/runtime/lists/ruleset-mode';
import { tryScripts, withScript } from '../../src/runtime/lists/script-edits';
import { createMatch, playMatchReplay } from '../../src/runtime/match';
import { departureFromMode } from '../../src/runtime/replay/departure';
import { loadScript } from '../../src/runtime/scripts';
import { fixture } from '../support/fixtures';
import { codeBlocks } from '../support/manual';
import { runWith } from '../support/outside';
import { example, scripted, systemSource } from '../support/scripts';

const asFile = (data) => Object.values(readAnyFile(Buffer.from(JSON.stringify(data))))[0];
const namesOf = ({ systems }) => systems.map(({ name }) => name);

function played(options) {
  const game = createGame({ seed: 3, ...options });
  for (let piece = 0; piece < 14; piece++) {
    for (const action of [['left', 'right', 'rotate-cw'][piece % 3], 'hard-drop']) {
      game.press(action);
      game.release(action);
    }
    game.advance(600);
  }
  return game;
}

test('the example game of release 865ce90, as a script, has the same hashes, and its ruleset and replay need nothing else', async () => {
  const source = readFileSync('tests/fixtures/release-865ce90/pairs.js', 'utf8');
  const own = played({ mode: runWith(`${source}\nexport default pairs;`, cellfall) });
  const games = [(await loadScript(source)).pairs, modeOf(asFile(scripted(source)))].map((mode) => played({ mode }));
  expect(own.view().score).toBeGreaterThan(0);
  for (const game of games)
    expect([game.hash(), playReplay(asFile(game.replay())).hash()]).toEqual([own.hash(), own.hash()]);
});

test.each([
  codeBlocks('tuning.md', 'ts')[0],
  readFileSync('examples/crumble.ts', 'utf8'),
  codeBlocks('../README.md', 'ts')[0],
])('the manual’s mod %# has the same hashes as a script', async (source) => {
  const systems = [runWith(source, cellfall), (await loadScript(source)).default];
  const [own, script] = systems.map((system) =>
    played({ board: ['XXX....XXX'], queue: 'II', systems: (list) => [...list, system] }),
  );
  expect(script.hash()).toBe(own.hash());
});

test('a copy of gravity takes its place, and its ruleset, level, match and top five are its own', () => {
  const source = readFileSync('src/systems/gravity.ts', 'utf8').replace(
    'MICROS_PER_TICK = 1000',
    'MICROS_PER_TICK = 9000',
  );
  const file = asFile(scripted(source));
  const [mode, other] = [file, scripted(`${source} `)].map(modeOf);
  expect(namesOf(file)).toEqual(namesOf(findMode('marathon')));
  const rowAfter = (game) => (game.advance(1000), game.view().active.cells[0][1]);
  const game = createGame({ mode, seed: 1 });
  const row = rowAfter(game);
  expect(rowAfter(createGame({ mode: 'marathon', seed: 1 })) - row).toBe(8);
  expect(leaderboardOf(mode).key).not.toBe(leaderboardOf(other).key);
  expect(leaderboardOfReplay(game.replay(), [other, mode]).key).toBe(leaderboardOf(mode).key);
  expect(departureFromMode({ ...game.replay(), mode: 'marathon' })).toBe('it has scripts');

  const level = readLevel(JSON.stringify({ ...fixture('formats/level-1.json'), ruleset: scripted(source) }));
  expect(createGame({ level }).replay().scripts).toEqual([{ name: 'mine', source }]);
  const match = createMatch({ mode, seed: 1, players: [{}, { bot: 3 }] });
  match.advance(3000);
  expect(playMatchReplay(asFile(match.replay())).games.map((each) => each.hash())).toEqual(
    match.games.map((each) => each.hash()),
  );
});

test('a replay has each version of a script that was changed in mid-game', () => {
  const listOf = (points) =>
    modeOf(scripted(systemSource(`everyMs: 100, run: (world) => c.addPoints(world, ${points})`))).resolved.systems;
  const game = createGame({ mode: 'marathon' });
  for (const points of [1, 100]) {
    game.retune(listOf(points));
    game.advance(300);
  }
  expect(playReplay(asFile(game.replay())).view().score).toBe(303);
});

test('two games keep their own randomizers of one name, which no other ruleset can name', () => {
  const sourceOf = (letter) =>
    `import { defineRandomizer } from 'cellfall'; export default defineRandomizer({ name: 'only', draw: () => '${letter}' });`;
  const files = ['O', 'I'].map((letter) => scripted(sourceOf(letter)));
  const games = files.map(modeOf).map((mode) => createGame({ mode }));
  for (const game of games) {
    game.press('hard-drop');
    game.advance(100);
  }
  expect(games.map((game) => playReplay(game.replay()).view().next.join(''))).toEqual(['OOOOO', 'IIIII']);
  expect(() => checkRulesetFile({ ...files[0], scripts: [] })).toThrow(/does not have that one/);
});

test('a script’s system can’t be listed as ours of its name', async () => {
  const { mine } = await loadScript(`import { defineSystem } from 'cellfall';
    export const [mine, other] = ['mine', 'gravity'].map((name) => defineSystem({ name, run() {} }));`);
  expect(() => createGame({ systems: (list) => [...list, mine] })).toThrow(/"gravity" would take the place of another/);
});

test('a script may build on one of ours', async () => {
  const { default: calm } = await loadScript(`import { findSystem } from 'cellfall';
    const wind = findSystem('wind');
    export default { ...wind, name: 'calm', run(world, context) { if (world.clock.timeMs > 0) wind.run(world, context); } };`);
  const [ours, theirs] = [findSystem('wind'), calm].map((system) =>
    createGame({ seed: 1, systems: (list) => [system, ...list] }),
  );
  for (const game of [ours, theirs]) game.advance(1700);
  expect(theirs.view()).toEqual(ours.view());
});

describe('editing', () => {
  const base = rulesetOf(findMode('marathon'));

  test('a system keeps its place and its values through a new name, and goes with its script', () => {
    const first = withScript(base, 'a', example('lantern'));
    const tuned = {
      ...first,
      systems: first.systems.map((entry) => (entry.name === 'lantern' ? { ...entry, params: { beam: 9 } } : entry)),
    };
    const renamed = withScript(tuned, 'a', example('lantern').replace("'lantern'", "'torch'"));
    expect(renamed.systems[namesOf(first).indexOf('lantern')]).toEqual({ name: 'torch', params: { beam: 9 } });
    expect(withScript(tuned, 'a', example('lantern').replace('max: 10', 'max: 5')).systems).toEqual(first.systems);
    expect(withScript(renamed, 'a', null)).toEqual(base);
  });

  test('ours comes back when its copy is removed', () => {
    expect(withScript(withScript(base, 'a', readFileSync('src/systems/lock.ts', 'utf8')), 'a', null)).toEqual(base);
  });

  test('ours comes back when a script of its name gets another', () => {
    const named = (name) => systemSource('run() {}').replace('mine', name);
    const passing = withScript(withScript(base, 'a', named('lock')), 'a', named('lock-bonus'));
    expect(passing.systems.filter(({ name }) => name !== 'lock-bonus')).toEqual(base.systems);
    const copy = withScript(withScript(base, 'lock', named('lock')), 'lock', named('glue'));
    expect(copy.systems.filter(({ off }) => off).map(({ name }) => name)).toEqual(['lock']);
    expect(withScript(copy, 'lock', null)).toEqual(base);
  });

  test('a resource gets the fields that an edit adds', () => {
    const listOf = (fields, code) =>
      modeOf(
        scripted(
          `const R = c.defineResource('R', ${fields});${systemSource(`everyMs: 9, run: (world) => ${code}`)}`.replace(
            /^(.*?;)(.*\n)/,
            '$2$1',
          ),
        ),
      ).resolved.systems;
    const game = createGame({ mode: 'marathon' });
    for (const list of [listOf('{ a: 0 }', 'world.get(R).a++'), listOf('{ a: 0, l: [] }', 'world.get(R).l.push(1)')]) {
      game.retune(list);
      game.advance(10);
    }
    expect(game.snapshot().resources['outside:R']).toEqual({ a: 1, l: [1] });
  });

  test('a script whose game would go by the frame rate is found in a trial', () => {
    const tried = (name, source) => () => tryScripts(withScript(base, name, source));
    const gravity = readFileSync('src/systems/gravity.ts', 'utf8');
    expect(tried('gravity', gravity)).not.toThrow();
    expect(tried('gravity', gravity.replace('ms * microsPerTick(world)', '$& + 500'))).toThrow(/"gravity".*frame rate/);
    const counting =
      'state: { n: 0 }, dueAtMs: ({ clock }) => (clock.timeMs % 7 === 1 ? 0 : c.NEVER), run(_, { state }) { state.n++; }';
    expect(tried('a', systemSource(counting))).toThrow(/"a".*frame rate/);
  });

  test('a mistake that shows only in play is found in a trial, and a draft is sent to nobody', () => {
    const file = withScript(base, 'a', systemSource('reads: [c.PieceLocked], onlyOnEvents: true, run() {\noops; }'));
    expect(() => tryScripts(file)).toThrow(/script "a", line 3: 'oops' is not defined/);
    const edited = {
      ...file,
      scripts: [
        { ...file.scripts[0], draft: 'private' },
        { name: 'b', source: '', draft: 'private' },
      ],
    };
    expect(sharedRulesetData(edited).scripts).toEqual(file.scripts);
  });
});

test('a recorded game with a script that goes by the order of ids still plays', () => {
  const replay = fixture('scripted-replay.json');
  expect(playReplay(replay).view()).toMatchObject(replay.result);
});
