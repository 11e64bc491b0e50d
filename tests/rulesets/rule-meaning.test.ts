import { expect, test } from 'vitest';
import { checkRulesetFile } from '../../src/formats/ruleset/ruleset-file';
import { reasonOf } from '../../src/locales/reason';
import { createGame, defineRule, playReplay } from '../../src/runtime/index';
import { fixture } from '../support/fixtures';

const gameWith = (rules, options = {}) =>
  createGame({ mode: 'marathon', seed: 1, ...options, systems: (list) => [...list, ...rules.map(defineRule)] });

function drop(game) {
  game.press('hard-drop');
  game.release('hard-drop');
  game.advance(100);
  return game.view().status;
}

const counting = (counter) => [
  { name: 'goal', when: 'start', then: [{ do: 'set', counter: 'goal', to: 2 }] },
  { name: 'count', when: 'lock', then: [{ do: 'add', counter, amount: 1 }] },
];

test.each([
  ['=', 'a'],
  ['>=', 'a'],
  ['=', '3 spins'],
])('a condition %s compares the counter "%s" with another', (is, counter) => {
  const game = gameWith([
    ...counting(counter),
    { name: 'win', when: 'lock', if: [{ value: counter, is, to: 'goal' }], then: [{ do: 'win' }] },
  ]);
  expect([drop(game), drop(game)]).toEqual(['playing', 'won']);
  expect(playReplay(game.replay()).view().status).toBe('won');
});

test('a usual value can be compared with a counter', () => {
  const game = gameWith([
    ...counting('a'),
    { name: 'win', when: 'lock', if: [{ value: 'level', is: '<', to: 'a' }], then: [{ do: 'win' }] },
  ]);
  expect([drop(game), drop(game)]).toEqual(['playing', 'won']);
});

test.each(['marathon', 'classic', 'retro', 'master'])(
  'in %s, the pieces that are set at the start begin with the first',
  (mode) => {
    const game = gameWith([{ name: 'open', when: 'start', then: [{ do: 'next', pieces: 'OS' }] }], { mode });
    game.advance(1);
    expect([game.view().active.piece, game.view().next[0]]).toEqual(['O', 'S']);
  },
);

test('a replay from before these were understood plays as it did', () => {
  const replay = fixture('release-865ce90/misread-rules.json');
  const { status, score, board } = playReplay(replay).view();
  expect([status, score, board.length > 0]).toEqual(['playing', replay.result.score, true]);
});

const onKey = (name) => ({ name, when: 'key', key: 'KeyB', then: [{ do: 'win' }] });
const testing = (value, to) => ({
  name: 'test',
  when: 'lock',
  if: [{ value, is: '=', to }],
  then: [{ do: 'show', counter: 'shown' }],
});

test.each([
  [[onKey('one'), onKey('two')], 'two.key must be a key that no other system has'],
  [[testing('shown', 3)], 'test.if[0].value must be a counter that some rule adds to or sets'],
  [[...counting('a'), testing('a', 'gaol')], /test.if\[0\].to must be one of .*"goal".*; got "gaol"/],
])('a rule that could never fire is refused by its field: case %#', (rules, message) => {
  expect(() => gameWith(rules)).toThrow(message);
});

function refusalOf(work) {
  try {
    work();
  } catch (error) {
    return reasonOf(error);
  }
}

const ruleset = (changes) => () => checkRulesetFile({ ...fixture('formats/ruleset-2.json'), ...changes });
const adding = (changes) => () =>
  defineRule({ name: 'count-spins', when: 'lock', then: [{ do: 'add', counter: 'a', amount: 1, ...changes }] });

test.each([
  [adding({ amount: 0.5 }), /^Rule “count-spins”, action 1, amount: this must be a whole number .*, not 0.5\.$/],
  [adding({ counter: 'score' }), /^“score” is the name of one of the game’s own values/],
  [adding({ counter: '12' }), /^Rule “count-spins”, action 1, counter: .* with a letter among them/],
  [ruleset({ well: { pieces: '' } }), /^The well, pieces: .* and can’t be left empty\.$/],
  [ruleset({ description: 'Some text '.repeat(400_000) }), /^Description: this must be text of at most 200 characters/],
])("a field is named in a player's words: case %#", (work, message) => {
  expect(refusalOf(work)).toMatch(message);
});
