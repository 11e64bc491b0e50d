import { describe, expect, test } from 'vitest';
import { counterOf } from '../../src/components/counters';
import { fireCues } from '../../src/engine/presentation/cues';
import { inEnglish } from '../../src/engine/presentation/words';
import { systemsIn } from '../../src/engine/slot';
import { defineSystem } from '../../src/engine/system';
import { defineRule } from '../../src/rulesets/rule/define-rule';
import { scriptOfRule } from '../../src/rulesets/rule/rule-script';
import { findSystem } from '../../src/rulesets/system-catalogue';
import { createGame } from '../../src/runtime/blocks/create-game';
import { createMatch } from '../../src/runtime/match';
import { playReplay } from '../../src/runtime/replay/play-replay';
import { loadScript } from '../../src/runtime/scripts';
import { start, tap } from '../support/play';

const systemsOf = (rules) => rules.map((rule, at) => defineRule({ name: `r${at}`, ...rule }));
const gameOf = (rules, options = {}) =>
  start({ mode: 'marathon', queue: 'IIIIIIII', systems: (list) => [...list, ...systemsOf(rules)], ...options });
const set = (counter, to) => ({ do: 'set', counter, to });
const said = (game) =>
  fireCues(game.world, systemsIn(game.systems), game.events).flatMap(({ text }) => (text ? inEnglish(text) : []));
const WALLS = ['XXX....XXX', 'XXX....XXX'];

test.each([
  [{ do: 'multiply', by: 'b' }, 24],
  [{ do: 'multiply', by: 0.5 }, 3],
  [{ do: 'divide', by: 'b' }, 1.5],
  [{ do: 'divide', by: 0 }, 6],
  [{ do: 'least', of: 'b' }, 4],
  [{ do: 'greatest', of: 'b' }, 6],
  [{ do: 'greatest', of: 9 }, 9],
])('of 6 and 4, %j makes %d', (action, result) => {
  expect(
    counterOf(gameOf([{ when: 'start', then: [set('a', 6), set('b', 4), { counter: 'a', ...action }] }]).world, 'a'),
  ).toBe(result);
});

test('the seconds, the times, a meter and a parameter may each be a value', () => {
  const game = gameOf([
    {
      when: 'start',
      then: [
        set('n', 2),
        { do: 'tune', param: 'lock.lockRestarts', to: 'n' },
        { do: 'show', counter: 'ticks', max: 'n' },
      ],
    },
    { when: 'time', seconds: 'n', then: [{ do: 'add', counter: 'ticks', amount: 1 }] },
    { when: 'lock', every: 'n', then: [{ do: 'add', counter: 'pairs', amount: 1 }] },
  ]);
  game.advance(5999);
  expect(game.stats().at(-1)).toMatchObject({ name: 'ticks', value: 2, max: 2 });
  tap(game, 'hard-drop', 'hard-drop', 'hard-drop');
  expect(['ticks', 'pairs'].map((name) => counterOf(game.world, name))).toEqual([3, 1]);
  expect(game.systems.find(({ system }) => system.name === 'lock')!.params.lockRestarts).toBe(2);
});

test.each([
  ['board', ['.T........']],
  ['add-board', ['XT......XX']],
  ['remove-board', ['X.......XX']],
])('%s changes the stack', (kind, board) => {
  const first = kind === 'remove-board' ? 'XX......XX' : 'X.......XX';
  expect(
    gameOf([{ when: 'start', then: [{ do: kind, rows: ['.T........'] }] }], { board: [first] }).view().board,
  ).toEqual(board);
});

test.each([
  ['=', ['...XXXX...'], 1],
  ['=', ['...XXX....'], 0],
  ['>=', ['...XXX....'], 1],
  ['!=', [], 1],
  ['>=', ['X.........'], 0],
])('the stack %s %j', (is, to, count) => {
  const game = gameOf([{ when: 'lock', if: [{ value: 'stack', is, to }], then: [set('hits', 1)] }]);
  tap(game, 'hard-drop');
  expect(counterOf(game.world, 'hits')).toBe(count);
});

test('a pattern is dealt from the very first piece', () => {
  const firstOf = (seed) => {
    const { active, next } = gameOf([{ when: 'start', then: [{ do: 'next', pieces: 'T,[SZ]p2' }] }], { seed }).view();
    return active!.piece + next[0] + next[1];
  };
  expect(new Set([1, 2, 3, 4, 5, 6].map(firstOf))).toEqual(new Set(['TSZ', 'TZS']));
});

test('actions wait for seconds, pieces and lines, and a text shows a counter as it was', () => {
  const wait = (amount, unit) => ({ do: 'wait', amount, unit });
  const step = [
    { do: 'add', counter: 'n', amount: 1 },
    { do: 'say', text: 'Step {n} {x}' },
  ];
  const game = gameOf(
    [
      {
        when: 'start',
        then: [wait(1.5, 'seconds'), ...step, wait(2, 'pieces'), ...step, wait(1, 'lines'), ...step, set('n', 0)],
      },
    ],
    { board: [...WALLS, WALLS[0]] },
  );
  const steps = () => said(game).filter((text) => text.startsWith('Step'));
  game.advance(1499);
  expect(steps()).toEqual([]);
  game.advance(1);
  tap(game, 'hard-drop');
  expect(steps()).toEqual(['Step 1 {x}']);
  tap(game, 'hard-drop', 'hard-drop');
  expect(steps()).toEqual(['Step 1 {x}', 'Step 2 {x}', 'Step 3 {x}']);
  expect(playReplay(JSON.parse(JSON.stringify(game.replay()))).hash()).toBe(game.hash());
});

test('a rule sends an attack and an item to the other board', () => {
  const rules = systemsOf([
    {
      when: 'hold',
      then: [
        { do: 'attack', lines: 3 },
        { do: 'item', item: 'gift' },
      ],
    },
    { when: 'ItemReceived', if: [{ value: 'item', is: '=', to: 'gift' }], then: [{ do: 'points', amount: 7 }] },
  ]);
  const match = createMatch({
    seed: 1,
    players: [{}, {}],
    systems: (list) => [...list, findSystem('incoming-items'), ...rules],
  });
  tap(match.games[0], 'hold');
  match.advance(10);
  expect(match.view().players[1].pending).toBe(3);
  expect(match.games.map((game) => game.view().score)).toEqual([0, 7]);
});

test.each([
  [{ do: 'board', rows: ['XX', 'X'] }, 'rows of one length'],
  [{ do: 'board', rows: 'XXX' }, 'a list of rows'],
  [{ do: 'board', rows: ['XXX'] }, 'rows of 10 squares'],
  [{ do: 'next', pieces: '[SZ' }, 'no ]'],
  [{ do: 'show', counter: 'a', label: 'Now {combo}' }, 'a value that lasts'],
  [{ do: 'wait', amount: 1, unit: 'days' }, '"seconds"'],
  [{ do: 'multiply', counter: 'a', by: 'nobody' }, 'nobody'],
])('%j is refused', (action, why) => {
  expect(() => createGame({ systems: (list) => [...list, ...systemsOf([{ when: 'lock', then: [action] }])] })).toThrow(
    why,
  );
});

test('a parameter may be a text or a board', () => {
  const params = { word: { default: 'hi', maxLength: 5 }, rows: { default: 'X./XX', isBoard: true } };
  const own = defineSystem({
    name: 'own',
    params,
    stats: { both: { label: 'Both', value: (_, { params }) => params.word + params.rows } },
    run() {},
  });
  const withRules = (rules) => createGame({ rules, systems: (list) => [...list, own] });
  expect(withRules({ word: 'hello', rows: '.X' }).stats().at(-1)!.value).toBe('hello.X');
  expect(() => withRules({ word: 'too long' })).toThrow('at most 5 characters');
  expect(() => withRules({ rows: 'X/XX' })).toThrow('rows of one length');
});

describe('as a script, a rule plays, shows and says the same', () => {
  const count = (amount) => ({ do: 'add', counter: 'n', amount });
  const lock = (...then) => ({ when: 'lock', then });
  test.each([
    {
      when: 'start',
      then: [
        { do: 'next', pieces: '*p3' },
        { do: 'board', rows: WALLS },
        { do: 'show', counter: 'n', label: 'It’s {n}', max: 'level' },
      ],
    },
    {
      when: 'clear',
      if: [
        { value: 'piece', is: '=', to: 'I' },
        { value: 'spin', is: '!=', to: 'full' },
      ],
      then: [count('combo'), count('cleared'), { do: 'add-board', rows: WALLS }],
    },
    {
      when: 'spawn',
      every: 2,
      if: [
        { value: 'piece', is: '!=', to: 'O' },
        { value: 'chance', is: '<', to: 70 },
      ],
      then: [count('height'), { do: 'say', text: "n's {n}" }, { do: 'notes', notes: 'C4' }],
    },
    {
      when: 'time',
      seconds: 0.7,
      then: [{ do: 'garbage', rows: 'level' }, count('time'), { do: 'points', amount: -5 }],
    },
    {
      when: 'time',
      seconds: 'level',
      then: [count('pieceRate'), { do: 'wait', amount: 0.3, unit: 'seconds' }, { do: 'clear', rows: 1 }],
    },
    {
      when: 'key',
      key: 'KeyB',
      then: [{ do: 'empty' }, count(1), { do: 'wait', amount: 2, unit: 'pieces' }, { do: 'points', amount: 'n' }],
    },
    {
      when: 'hold',
      then: [
        { do: 'switch', system: 'combo', on: false },
        { do: 'adjust', param: 'speed.startLevel', by: 3 },
        { do: 'tune', param: 'lock.lockDelayMs', to: 'score' },
      ],
    },
    {
      when: 'HardDropped',
      if: [{ value: 'stack', is: '>=', to: [WALLS[0]] }],
      then: [
        { do: 'remove-board', rows: ['X........X'] },
        { do: 'attack', lines: 'lines' },
        { do: 'item', item: 'gift' },
      ],
    },
    lock(
      count(5),
      { do: 'multiply', counter: 'n', by: 3 },
      { do: 'divide', counter: 'n', by: 'lines' },
      { do: 'least', counter: 'n', of: 99 },
      { do: 'greatest', counter: 'n', of: 'cleared' },
    ),
    {
      when: 'LinesCleared',
      if: [{ value: 'piece', is: '=', to: 'I' }],
      then: [{ do: 'show', counter: 'n', label: '{cleared} {chance}', max: 'cleared' }, count(1)],
    },
    { ...lock({ do: 'win' }), if: [{ value: 'lines', is: '>', to: 'level' }] },
  ])('%# $when', async (rule) => {
    const [own, other] = systemsOf([rule, { when: 'start', then: [set('n', 1)] }]);
    const gameWith = (system) =>
      start({ mode: 'marathon', queue: 'IIOIT', board: WALLS, systems: (list) => [...list, other, system] });
    const source = scriptOfRule(own, gameWith(own).listed, 'It’s a rule.');
    const [byRule, byScript] = [own, (await loadScript(source)).default].map((system) => {
      const game = gameWith(system);
      for (const action of ['hard-drop', 'hard-drop', 'r0', 'hold', 'hard-drop', 'hard-drop', 'r0', 'hard-drop']) {
        for (const value of [1, 0]) game.give(action, value);
        game.advance(450);
      }
      return [
        game.view(),
        counterOf(game.world, 'n'),
        said(game),
        game.stats(),
        game.systems.filter(({ system }) => system.name !== 'r0').map(({ params }) => params),
      ];
    });
    expect(byScript).toEqual(byRule);
  });
});
