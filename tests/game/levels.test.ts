import { describe, expect, test } from 'vitest';
import { Supply } from '../../src/components/progress';
import { checkBlockLevel } from '../../src/formats/level/block-level';
import { leaderboardKeyOf } from '../../src/formats/level/level';
import { rulesetData } from '../../src/formats/ruleset/ruleset-file';
import { phrases } from '../../src/locales/fi/phrases';
import zen from '../../src/modes/zen';
import { createGame, playReplay, readLevel } from '../../src/runtime';
import { obstaclesOf, shippedLevels } from '../../src/runtime/blocks/levels';
import { lossOf } from '../../src/runtime/blocks/loss';
import { rulesetOf, shippedRulesets } from '../../src/runtime/lists/ruleset-mode';
import { fixture } from '../support/fixtures';
import { NO_GUARDS, tap, times } from '../support/play';

const levelOf = (fields) => checkBlockLevel({ format: 'cellfall-level', version: 1, ...fields });

describe('the levels that come with the game', () => {
  const levels = shippedLevels();

  test('are at least 16, use every goal, and have their Finnish', () => {
    expect([levels.length >= 16, new Set(levels.map(({ goal }) => goal.kind)).size]).toEqual([true, 5]);
    expect(levels.flatMap(({ name, hint }) => [name, hint]).filter((text) => !phrases[text])).toEqual([]);
  });

  test.each(levels.map((level) => [level.name, level]))('%s is won by its solution, and replays', (name, level) => {
    const game = createGame({ level, handling: { softDropFactor: 'instant' } });
    for (const key of fixture('solutions.json')[name].join(' ').split(' ')) {
      game.press(key);
      game.advance(20);
      game.release(key);
      game.advance(key === 'hard-drop' ? 200 : 80);
      while (!game.view().active && game.view().status === 'playing') game.advance(100);
    }
    expect([obstaclesOf(level), game.view().status]).toEqual([[], 'won']);
    expect(playReplay(JSON.parse(JSON.stringify(game.replay()))).hash()).toBe(game.hash());
  });
});

/** Plays keys from a time on, waits, and says how the level ended. The limit is 2 s. */
function ending(kind: string, fields, keys: string[], fromMs = 0) {
  const game = createGame({
    level: levelOf({ goal: { kind, seconds: 2, score: 500 }, ...fields }),
    handling: NO_GUARDS,
  });
  game.advance(fromMs);
  tap(game, ...keys);
  game.advance(2500);
  const { status } = game.view();
  return status === 'lost' ? lossOf(game.world, game.systems) : status;
}

const supply = (queue: string, count = queue.length) => ({ queue, count });
const GAP = { board: ['XXX....XXX'] };
const TOWER = { board: Array(19).fill('...XXXX...'), targets: [...Array(18).fill('..........'), '...*......'] };
const TO_THE_TOP = { board: ['...XXXX...', ...TOWER.board], targets: ['..........', ...TOWER.targets] };
const CORNER = { board: ['X.........'] };

describe.each(['standard', 'time-attack', 'beat-the-score'])('%s', (kind) => {
  test('is won with pieces to spare, and with the last one', () => {
    expect(['III', 'I'].map((queue) => ending(kind, { ...GAP, supply: supply(queue) }, ['hard-drop']))).toEqual([
      'won',
      'won',
    ]);
  });

  test('is lost when the supply runs out', () => {
    expect(ending(kind, { ...GAP, supply: supply('OO') }, times(2, 'hard-drop'))).toBe('supply');
  });

  test('is lost by topping out', () => {
    expect(ending(kind, { ...TOWER, supply: supply('O', 9) }, times(2, 'hard-drop'))).toBe('other');
  });

  test('is won on the last tick, and after it only with no limit', () => {
    const at = (fromMs) => ending(kind, { ...GAP, supply: supply('I') }, ['hard-drop'], fromMs);
    expect([at(1999), at(2000)]).toEqual(['won', kind === 'standard' ? 'won' : 'time']);
  });

  test.each(['rhythm-clear', 'cascade'])('waits for what the last piece set off, under %s', (name) => {
    const ruleset = name === 'cascade' ? shippedRulesets().find((file) => file.name === 'Landslide') : rulesetOf(zen);
    const board = name === 'cascade' ? ['X.........', 'XXX....XXX', '.XXXXXXXXX'] : GAP.board;
    expect(ending(kind, { board, supply: supply('I'), ruleset: rulesetData(ruleset) }, ['hard-drop'])).toBe('won');
  });
});

test('targets alone count, and beating the score needs the score', () => {
  const board = ['X.........', 'XXX....XXX'];
  expect(ending('standard', { board, targets: ['..........', '*.........'], supply: supply('I') }, ['hard-drop'])).toBe(
    'won',
  );
  expect(ending('standard', { board, supply: supply('I') }, ['hard-drop'])).toBe('supply');
  expect(
    ending('beat-the-score', { board, targets: ['..........', '*.........'], supply: supply('I') }, ['hard-drop']),
  ).toBe('supply');
});

describe('dodge', () => {
  test.each([
    ['is won when the supply is used', CORNER, 'OO', times(2, 'hard-drop'), 0, 'won'],
    ['is won on the last tick', CORNER, 'O', ['hard-drop'], 1999, 'won'],
    ['is lost a tick later', CORNER, 'O', ['hard-drop'], 2000, 'time'],
    [
      'is lost by a touch from the side, even by the last piece',
      CORNER,
      'O',
      [...times(3, 'left'), 'hard-drop'],
      0,
      'touch',
    ],
    ['is lost by a touch from above', CORNER, 'OO', [...times(4, 'left'), 'hard-drop'], 0, 'touch'],
    ['is lost by a touch that also clears the target', GAP, 'I', ['hard-drop'], 0, 'touch'],
    ['takes no corner for a touch', CORNER, 'Z', [...times(2, 'left'), 'hard-drop'], 0, 'won'],
    ['is lost by topping out', TO_THE_TOP, 'OO', ['hard-drop'], 0, 'other'],
    ['is won by a last piece that also tops out', TO_THE_TOP, 'O', ['hard-drop'], 0, 'won'],
  ])('%s', (_name, board, queue, keys, fromMs, outcome) => {
    expect(ending('dodge', { ...board, supply: supply(queue) }, keys, fromMs)).toBe(outcome);
  });
});

test('the supply counts the hold, repeats a short queue, and gives the held piece last', () => {
  const game = createGame({
    level: levelOf({ ...CORNER, supply: { count: 4, hold: 'T', queue: 'IO' } }),
    handling: NO_GUARDS,
  });
  const dealt = [];
  while (game.view().active) {
    const { active, hold, next } = game.view();
    dealt.push(`${game.world.get(Supply).left} [${hold ?? ''}](${active.piece})${next.join('')}`);
    tap(game, 'hard-drop');
  }
  expect(dealt).toEqual(['4 [T](I)OI', '3 [T](O)I', '2 [T](I)', '1 [](T)']);
});

test('a seed gives the same pieces each time, and another seed others', () => {
  const next = (seed) =>
    createGame({ level: levelOf({ ...CORNER, supply: { seed } }) })
      .view()
      .next.join('');
  expect([next(5) === next(5), next(5) === next(6)]).toEqual([true, false]);
});

test('what keeps a level from being played is named', () => {
  expect(obstaclesOf(levelOf({ board: [] }))).toEqual(['no-targets']);
  expect(obstaclesOf(levelOf({ board: Array(22).fill('....XX....') }))).toEqual(['blocked-spawn']);
  expect(obstaclesOf(levelOf({ board: [], goal: { kind: 'beat-the-score' } }))).toEqual([]);
});

test("a level's results follow what is played, and not its name", () => {
  const level = levelOf(GAP);
  const others = [
    { name: 'New', hint: 'Go' },
    { goal: { seconds: 5 } },
    CORNER,
    { supply: { count: 3 } },
    { goal: { kind: 'dodge' } },
  ];
  expect(others.map((fields) => leaderboardKeyOf(levelOf({ ...GAP, ...fields })) === leaderboardKeyOf(level))).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(leaderboardKeyOf(level)).toMatchInlineSnapshot(`"level@348952c690825d31"`);
});

test("an option that is undefined leaves the level's own, and a misspelt one is told of level", () => {
  const level = readLevel('XXXX..XXXX');
  const unset = { mode: undefined, seed: undefined, queue: undefined, board: undefined, targets: undefined };
  expect(createGame({ level, ...unset }).replay()).toEqual(createGame({ level }).replay());
  expect(() => createGame({ levle: level })).toThrow(/has no "levle"; it takes .*, level\./);
});
