import { expect, test } from 'vitest';
import { counterOf } from '../../src/components/counters';
import { RuleFired } from '../../src/components/events';
import { defineEvent, eventsOf } from '../../src/engine/event';
import { translate } from '../../src/engine/presentation/words';
import { defineSystem } from '../../src/engine/system';
import { withTuning } from '../../src/rulesets/resolved-ruleset';
import { defineRule } from '../../src/rulesets/rule/define-rule';
import { RECIPES } from '../../src/rulesets/rule/recipes';
import { vocabularyOf } from '../../src/rulesets/rule/vocabulary';
import { createGame } from '../../src/runtime/blocks/create-game';
import { playReplay } from '../../src/runtime/replay/play-replay';
import { cuesOf } from '../support/cues';
import { readyFor } from '../support/frames';
import { row, scene, start, tap, times } from '../support/play';
import { checkWell } from '../support/random-play';

const playing = (rules, options = {}) =>
  start({
    mode: 'marathon',
    ...options,
    systems: (list) => [...(options.systems?.(list) ?? list), ...rules.map(defineRule)],
  });

/** A rule that counts how often it has fired. */
const counting = (rule) => ({ name: 'probe', then: [{ do: 'add', counter: 'fired', amount: 1 }], ...rule });
const fired = (game) => counterOf(game.world, 'fired');
const atStart = (...then) => ({ name: 'setup', when: 'start', then });
const drop = (game, count = 1) => tap(game, ...times(count, 'hard-drop'));
const single = { queue: 'I', board: ['X.........', 'XXX....XXX'] };
const spinDouble = scene('T', 1, ['X@........', '.@@XXXXXXX', 'X@XXXXXXXX']);

test('every 10 pieces, a garbage row', () => {
  const game = playing([{ name: 'flood', when: 'lock', every: 10, then: [{ do: 'garbage', rows: 1 }] }], {
    rules: { height: 30, pieces: 'I' },
  });
  const garbage = () =>
    game
      .view()
      .board.filter((row) => row.includes('X'))
      .map((row) => row.replaceAll('X', ''));
  expect([9, 1, 9, 1].map((count) => (drop(game, count), garbage().join('')))).toEqual(['', '.', '.', '..']);
});

test.each(['marathon', 'classic', 'zen', 'retro'])('in %s, a single loses and a double does not', (mode) => {
  const statuses = [1, 2].map((lines) => {
    const game = playing(
      [{ name: 'no-singles', when: 'clear', if: [{ value: 'cleared', is: '=', to: 1 }], then: [{ do: 'lose' }] }],
      { mode, ...readyFor(lines) },
    );
    game.advance(2500);
    return [game.view().lines, game.view().status];
  });
  expect(statuses).toEqual([
    [1, 'lost'],
    [2, 'playing'],
  ]);
});

test('the third T-spin double wins, on its own tick', () => {
  const { rules } = RECIPES.find(({ rules }) => rules.length > 1)!;
  const statuses = [1, 2].map((before) => {
    const game = playing([atStart({ do: 'set', counter: 'spins', to: before }), ...rules], spinDouble);
    tap(game, 'rotate-cw', 'hard-drop');
    return [game.view().status, game.stats().find(({ name }) => name === 'spins')];
  });
  const shown = { system: 'show-spins', name: 'spins', label: 'spins', max: 3 };
  expect(statuses).toEqual([
    ['playing', { ...shown, value: 2 }],
    ['won', { ...shown, value: 3 }],
  ]);
});

test.each([
  [{ when: 'start' }, 1],
  [{ when: 'spawn' }, 4],
  [{ when: 'lock' }, 2],
  [{ when: 'clear' }, 1],
  [{ when: 'hold' }, 1],
  [{ when: 'level' }, 1],
  [{ when: 'top-out' }, 0],
  [{ when: 'time', seconds: 0.3 }, 3],
  [{ when: 'key' }, 2],
  [{ when: 'HardDropped' }, 2],
  [{ when: 'FocusEntered' }, 0],
])('%j fires %i times in a short game', (trigger, count) => {
  const game = playing([counting(trigger)], { ...single, rules: { levelEvery: 1 } });
  tap(game, 'hard-drop', 'hold', 'hard-drop', ...(trigger.when === 'key' ? ['probe', 'probe'] : []));
  game.advance(1000);
  expect(fired(game)).toBe(count);
});

test("a mod's event, stat and parameter are words too", () => {
  const Rang = defineEvent('Rang');
  const bell = defineSystem({
    name: 'bell',
    params: { pitch: { default: 1, min: 1, max: 3 } },
    stats: { pitch: { label: 'Pitch', value: (_, { params }) => params.pitch } },
    everyMs: 100,
    emits: [Rang],
    run: (_, { emit }) => emit(Rang, {}),
  });
  const rules = [
    counting({
      when: 'Rang',
      if: [
        { value: 'bell.pitch', is: '<', to: 3 },
        { value: 'pitch', is: '>', to: 0 },
      ],
    }),
    { name: 'raise', when: 'Rang', then: [{ do: 'adjust', param: 'bell.pitch', by: 1 }] },
  ];
  const game = playing(rules, { systems: (list) => [...list, bell] });
  game.advance(1000);
  expect([fired(game), game.stats().at(-1)!.value]).toEqual([2, 3]);
  expect(vocabularyOf(game.listed)).toMatchObject({
    events: expect.arrayContaining(['Rang']),
    counters: ['fired'],
    params: expect.arrayContaining(['bell.pitch']),
  });
});

test.each([
  ['score', 1200],
  ['lines', 2],
  ['level', 1],
  ['time', 0.002],
  ['height', 1],
  ['piece', 'T'],
  ['cleared', 2],
  ['spin', 'full'],
  ['combo', 0],
  ['spinDoubles', 1],
])('after a T-spin double, %s is %j', (value, to) => {
  const rules = ['lock', 'clear'].flatMap((when) =>
    ['=', '!='].map((is) => counting({ name: `${when}-${is.length}`, when, if: [{ value, is, to }] })),
  );
  const game = playing(rules, spinDouble);
  tap(game, 'rotate-cw', 'hard-drop');
  expect(eventsOf(game.events, RuleFired).map(({ rule }) => rule)).toEqual(['lock-1', 'clear-1']);
});

test('a lock knows its lines and combo even where the rows go later', () => {
  const rule = counting({
    when: 'lock',
    if: [
      { value: 'cleared', is: '=', to: 2 },
      { value: 'combo', is: '=', to: 1 },
    ],
  });
  for (const mode of ['marathon', 'zen']) {
    const game = playing([rule], { mode, queue: 'OO', board: Array(4).fill('XXXX..XXXX') });
    expect([1, 2].map(() => (drop(game), game.advance(1000), fired(game)))).toEqual([0, 1]);
  }
});

test('chance follows the seed', () => {
  const counts = [1, 1, 2].map((seed) => {
    const game = playing([counting({ when: 'time', seconds: 0.1, if: [{ value: 'chance', is: '<', to: 25 }] })], {
      seed,
      mode: 'zen',
    });
    game.advance(200_000);
    return fired(game);
  });
  expect([counts[0] === counts[1], counts[0] === counts[2], Math.abs(counts[0] - 500) < 60]).toEqual([
    true,
    false,
    true,
  ]);
});

test.each([
  [{ do: 'points', amount: 250 }, { score: 250 }],
  [{ do: 'points', amount: -250 }, { score: 0 }],
  [{ do: 'points', amount: 'height' }, { score: 3 }],
  [
    { do: 'clear', rows: 2 },
    { board: ['I.........'], lines: 0 },
  ],
  [{ do: 'empty' }, { board: [] }],
  [
    { do: 'next', pieces: 'SZ' },
    { active: { piece: 'S' }, next: [...'ZOOOO'] },
  ],
  [{ do: 'tune', param: 'deal.previews', to: 2 }, { next: [...'OO'] }],
  [{ do: 'adjust', param: 'speed.startLevel', by: 50 }, { level: 20 }],
  [{ do: 'garbage', rows: 20 }, { status: 'lost' }],
])('%j gives %j', (action, view) => {
  const game = playing([atStart(action)], { queue: 'OOOOOOO', board: ['I.........', 'T.........', 'L.........'] });
  game.advance(2);
  expect(game.view()).toMatchObject(view);
});

test('texts and notes are cues, and a text is never translated', () => {
  const game = playing([
    {
      name: 'cheer',
      when: 'lock',
      then: [
        { do: 'say', text: 'Score' },
        { do: 'notes', notes: 'C4 G4' },
      ],
    },
    counting({ when: 'lock' }),
  ]);
  drop(game);
  const cues = cuesOf(game).filter(({ text, notes }) => text ?? notes);
  expect(cues.map(({ text, notes }) => (text ? translate(text, 'fi', { Score: 'Pisteet' }) : notes))).toEqual([
    'Score',
    'C4 G4',
  ]);
});

test('a system that a rule switches is off in snapshots and replays too, and the game is still ranked', () => {
  const flip = (name, seconds, on) => ({
    name,
    when: 'time',
    seconds,
    then: [{ do: 'switch', system: 'gravity', on }],
  });
  const game = playing([flip('stop', 2.5, false), flip('go', 7, true)]);
  const rowAfter = (ms) => (game.advance(ms), row(game));
  expect([rowAfter(3000), game.wasEdited()]).toEqual([17, false]);
  const stopped = JSON.parse(JSON.stringify(game.snapshot()));
  expect([rowAfter(3900), rowAfter(700), rowAfter(6000)]).toEqual([17, 16, 16]);
  const replay = JSON.parse(JSON.stringify(game.replay()));
  expect(playReplay(replay).hash()).toBe(game.hash());

  const other = playing([flip('stop', 2.5, false), flip('go', 7, true)]);
  other.restore(stopped);
  other.advance(10_600);
  expect(other.hash()).toBe(game.hash());
});

test('an edit in the Workbench stands over what a rule has set', () => {
  const game = playing([atStart({ do: 'tune', param: 'deal.previews', to: 2 })]);
  const previewsAfter = (rules) => (
    game.retune(withTuning({ systems: game.listed }, rules).systems),
    game.advance(1),
    game.view().next.length
  );
  expect([previewsAfter({ lockDelayMs: 1 }), previewsAfter({ previews: 3 })]).toEqual([2, 3]);
});

test('rules that set each other off are held to their share of a second', () => {
  const heavy = Array(6)
    .fill([{ do: 'garbage', rows: 20 }, { do: 'empty' }])
    .flat();
  const rules = Array.from({ length: 100 }, (_, index) => ({
    name: `storm-${index}`,
    when: ['start', 'GarbageRaised', 'CellsDestroyed', 'top-out'][index % 4],
    then: heavy,
  }));
  const timer = { name: 'again', when: 'time', seconds: 0.1, then: heavy };
  const game = playing([...rules.slice(1), timer], { mode: 'zen', strict: false });
  game.advance(4999);
  // Those of the start came before the test listened.
  expect(eventsOf(game.events, RuleFired).length).toBe(4 * Math.floor(2000 / 120));
  expect(JSON.stringify(game.snapshot()).length).toBeLessThan(200_000);
  checkWell(game);
});

test('a counter that doubles for ever stays a number', () => {
  const game = playing(
    [
      atStart({ do: 'set', counter: 'fired', to: 1 }),
      { name: 'double', when: 'time', seconds: 0.1, then: [{ do: 'add', counter: 'fired', amount: 'fired' }] },
    ],
    { mode: 'zen' },
  );
  game.advance(200_000);
  expect(fired(game)).toBe(Number.MAX_SAFE_INTEGER);
});

const WIN = [{ do: 'win' }];
test.each([
  [{ when: 'lokc', then: WIN }, /mine.when must be one of "start", "spawn", "lock".*; got "lokc"/],
  [{ when: 'RuleFired', then: WIN }, /mine.when must be/],
  [{ when: 'Rang', then: WIN }, /mine.when must be one of .*"SpinMade".*; got "Rang"/],
  [{ when: 'lock' }, /mine.then must be a list/],
  [{ when: 'lock', then: [] }, /mine.then must be a list of 1 to 12/],
  [{ when: 'lock', then: Array(1e6).fill(WIN[0]) }, /mine.then must be a list of 1 to 12; got 1000000/],
  [{ when: 'lock', evry: 2, then: WIN }, /mine has no "evry".*Did you mean "every"/],
  [{ when: 'lock', every: 0, then: WIN }, /mine.every must be a whole number from 1/],
  [{ when: 'time', then: WIN }, /mine.seconds must be a number from 0.1/],
  [{ when: 'lock', then: [{ do: 'explode' }] }, /mine.then.0..do must be one of "win", "lose"/],
  [
    { when: 'lock', then: [{ do: 'garbage', rows: 99 }] },
    /mine.then.0..rows must be a whole number from 0 to 20; got 99/,
  ],
  [{ when: 'lock', then: [{ do: 'add', counter: '__proto__', amount: 1 }] }, /counter must be a name of up to 24/],
  [{ when: 'lock', then: [{ do: 'add', counter: 'score', amount: 1 }] }, /none of score, lines/],
  [{ when: 'lock', then: [{ do: 'say', text: 'x'.repeat(41) }] }, /text must be a line of 1 to 40 characters/],
  [{ when: 'lock', then: [{ do: 'switch', system: 'gravty', on: true }] }, /system must be one of .*"gravity"/],
  [
    { when: 'lock', then: [{ do: 'tune', param: 'deal.previews', to: 9 }] },
    /then.0..to must be a whole number from 0 to 6/,
  ],
  [{ when: 'lock', then: [{ do: 'adjust', param: 'deal.randomizer', by: 1 }] }, /param must be one of "deal.previews"/],
  [{ when: 'lock', then: [{ do: 'next', pieces: 'Q' }] }, /pieces must be letters of pieces, such as IOTJLSZ/],
  [{ when: 'lock', if: [{ value: 'scroe', is: '>', to: 1 }], then: WIN }, /mine.if.0..value must be one of "score"/],
  [{ when: 'lock', if: [{ value: 'score', is: '==', to: 1 }], then: WIN }, /is must be one of "=", "!="/],
  [{ when: 'lock', if: [{ value: 'score', is: '>', to: 'many' }], then: WIN }, /to must be one of "score".*got "many"/],
  [{ when: 'lock', if: [{ value: 'score', is: '>', to: '1 000' }], then: WIN }, /to must be a number/],
  [
    { when: 'lock', if: [{ value: 'spin', is: '=', to: 'double' }], then: WIN },
    /to must be one of "none", "mini", "full"/,
  ],
])('a wrong rule is named, case %#', (rule, message) => {
  expect(() =>
    createGame({ mode: 'marathon', systems: (list) => [...list, defineRule({ name: 'mine', ...rule })] }),
  ).toThrow(message);
});

test('a list has at most 100 rules', () => {
  expect(() =>
    playing(Array.from({ length: 101 }, (_, index) => counting({ name: `r${index}`, when: 'lock' }))),
  ).toThrow('at most 100');
});

test('a counter may have any name that people would give it', () => {
  const names = ['constructor', 'Yö 2', '回転'];
  const game = playing([
    atStart(
      ...names.flatMap((counter) => [
        { do: 'add', counter, amount: 2 },
        { do: 'show', counter },
      ]),
    ),
  ]);
  expect(
    game
      .stats()
      .slice(-3)
      .map(({ label, value }) => [label, value]),
  ).toEqual(names.map((name) => [name, 2]));
});
