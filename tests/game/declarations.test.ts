import { describe, expect, test, vi } from 'vitest';
import { Locked } from '../../src/components/cell';
import { DrawList, Mark, USUAL_HUES, squareIndex } from '../../src/components/draw-list';
import { PieceLocked } from '../../src/components/events';
import { Handling } from '../../src/components/handling';
import { Progress } from '../../src/components/progress';
import { bindingsFor, DEFAULT_BUTTONS, DEFAULT_KEYS } from '../../src/formats/settings/bindings';
import { MODES } from '../../src/modes/catalogue';
import { chosenOptions } from '../../src/rulesets/mode';
import { resolveRuleset } from '../../src/rulesets/resolved-ruleset';
import {
  createGame,
  defineComponent,
  defineEvent,
  defineMode,
  defineResource,
  defineSystem,
  findSystem,
} from '../../src/runtime';
import { trayPieceOf } from '../../src/runtime/blocks/drawing';
import { keysOf } from '../../src/runtime/lists/list-traits';
import { start, tap, without } from '../support/play';

const system = (fields) => defineSystem({ name: 'mod', description: '', run() {}, ...fields });
const adding =
  (...mods) =>
  (list) => [...list, ...mods];
const marathon = MODES.get('marathon')!;

describe('stats', () => {
  test('are listed for the systems in the list, with their state and parameters as they are now', () => {
    const counter = system({
      params: { goal: { default: 5, min: 1, max: 9 } },
      state: { locks: 0 },
      reads: [PieceLocked],
      stats: {
        locks: {
          label: { en: 'Locks', fi: 'Lukot' },
          value: (_, { state }) => state.locks,
          max: (_, { params }) => params.goal,
        },
        mood: { label: 'Mood', value: (_, { state }) => (state.locks > 0 ? { en: 'Good' } : null) },
      },
      run: (_, { state, read }) => void (state.locks += read(PieceLocked).length),
    });
    const game = start({ systems: adding(counter), rules: { goal: 7 } });
    const own = () => game.stats().filter((stat) => stat.system === 'mod');
    const before = game.snapshot();
    tap(game, 'hard-drop');
    expect(own()).toEqual([
      { system: 'mod', name: 'locks', label: 'Locks', value: 1, max: 7 },
      { system: 'mod', name: 'mood', label: 'Mood', value: 'Good' },
    ]);
    game.restore(before);
    expect(own()).toMatchObject([{ value: 0 }]);
    expect(
      start({ systems: without('scoring') })
        .stats()
        .map(({ name }) => name),
    ).toEqual(['lines', 'level', 'record']);
  });

  test('change no hash', () => {
    const game = start({ mode: 'sprint' });
    const hash = game.hash();
    expect([game.stats().length > 20, game.hash()]).toEqual([true, hash]);
  });

  test.each([NaN, undefined, {}])('name their system if the value is %s', (value) => {
    const game = start({ systems: adding(system({ stats: { odd: { label: 'Odd', value: () => value } } })) });
    expect(game.stats).toThrow('The system "mod" failed: the value of its stat odd must be a number, text or null');
  });
});

describe('looks', () => {
  const Gold = defineComponent('Gold');
  const gilding = (look) =>
    system({ looks: [{ component: Gold, ...look }], run: (world) => world.add(world.all(Locked)[0], Gold) });
  const drawn = (look) => {
    const game = start({ board: ['TT........'], systems: adding(gilding(look)) });
    game.advance(1);
    const { hue, mark } = game.draw();
    return [0, 1].flatMap((x) => [hue[squareIndex(x, 0)], mark[squareIndex(x, 0)]]);
  };

  test('give the cells that have the component a hue, a mark or both', () => {
    expect(drawn({ color: '#fc0' })).toEqual([USUAL_HUES, 0, 2, 0]);
    expect(drawn({ pattern: 'ring' })).toEqual([2, 3, 2, 0]);
    expect(drawn({ color: '#ffcc00', pattern: 'star' })).toEqual([USUAL_HUES, Mark.Target, 2, 0]);
  });

  test('reach the trays', () => {
    const inTray = ({ place, part }) => place === 1 && part === 0;
    const game = start({ board: ['X.........'], systems: adding(gilding({ color: '#fc0', inTray })) });
    game.draw();
    const hues = (place) => trayPieceOf(game, 'O', place).cells.map(({ hue }) => hue);
    expect([hues(0), hues(1), hues('held')]).toEqual([
      [1, 1, 1, 1],
      [USUAL_HUES, 1, 1, 1],
      [1, 1, 1, 1],
    ]);
  });

  test.each([
    ['hue', 29],
    ['tile', 3],
    ['mark', 2],
  ])('a %s that has no picture names the system that drew it', (channel, highest) => {
    const painter = system({
      phase: 'frame',
      run: (world) => void (world.get(DrawList)[channel][squareIndex(1, 0)] = 99),
    });
    const game = start({ board: ['XX........'], systems: adding(painter), strict: false });
    expect(() => game.frame()).toThrow(
      `"mod" failed: it drew ${channel} 99 at (1, 0), but a ${channel} is from 0 to ${highest}.`,
    );
    // A program that draws for itself may give the numbers a meaning of its own.
    expect(game.draw()[channel][squareIndex(1, 0)]).toBe(99);
  });
});

describe('keys', () => {
  const zap = (key, name = 'zap') => system({ name, actions: [name], keys: { [name]: { label: name, ...key } } });
  const bound = (stored, ...mods) => {
    const keys = keysOf(start({ systems: adding(...mods) }));
    return mods.map(({ name }) =>
      [
        bindingsFor('keys', { ...DEFAULT_KEYS, ...stored }, keys)[`own:${name}`],
        bindingsFor('buttons', DEFAULT_BUTTONS, keys)[`own:${name}`],
      ].join(' '),
    );
  };

  test('get their defaults, a spare where those are in use or missing, and otherwise what the player has bound', () => {
    expect(bound({}, zap({ key: 'KeyJ', button: 'a2+' }))).toEqual(['KeyJ a2+']);
    expect(bound({}, zap({ key: 'KeyC', button: 'b0' }))).toEqual(['KeyV b10']);
    expect(bound({}, zap({ key: 'KeyV' }), zap({ key: 'KeyV' }, 'pause'))).toEqual(['KeyV b10', 'KeyB a3-']);
    expect(bound({ left: ['KeyV'] }, zap({ key: 'KeyV' }))).toEqual(['KeyB b10']);
    expect(bound({ 'own:zap': [] }, zap({ key: 'KeyV' }))).toEqual([' b10']);
  });

  test('are left out for what the parameters switch off', () => {
    const actions = (options) =>
      keysOf(start(options))
        .map(({ action }) => action)
        .join(' ');
    expect(actions({ rules: { drops: 'hard' } })).toBe('left right rotate-cw rotate-ccw hard-drop');
    expect(actions({ mode: 'marathon' })).toBe('left right rotate-cw rotate-ccw rotate-180 soft-drop hard-drop hold');
  });

  test('a half turn goes to another system while half turns are off, and else there is a warning', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const flip = system({
      actions: ['rotate-180'],
      run: (world, { takeInput }) => takeInput()?.value && world.get(Progress).score++,
    });
    const scoreOf = (halfTurns) => {
      const game = createGame({ systems: adding(flip), rules: { halfTurns } });
      tap(game, 'rotate-180');
      return [game.view().score, game.view().active.rotation, warn.mock.calls.flat()];
    };
    expect(scoreOf(false)).toEqual([1, 0, []]);
    expect(scoreOf(true)).toEqual([
      0,
      2,
      ['The systems "input" and "mod" both take "rotate-180". The first gets the presses.'],
    ]);
    warn.mockRestore();
  });
});

const Rang = defineEvent('Rang');
const stat = { label: 'A', value: () => 1 };

test.each([
  [{ stats: { a: { label: 'A' } } }, 'mod.stats.a.value must be a function'],
  [{ stats: { a: { ...stat, label: { fi: 'A' } } } }, 'mod.stats.a.label must be text, or one for each language'],
  [{ stats: { a: { ...stat, fromat: 'time' } } }, 'Did you mean "format"?'],
  [{ stats: { a: { ...stat, max: 0 } } }, 'mod.stats.a.max must be a number above 0'],
  [{ keys: { zap: { label: 'Zap' } } }, 'mod has a key for "zap"; add that to its "actions" list.'],
  [
    { actions: ['zap'], keys: { zap: { label: 'Zap', key: 'v' } } },
    'mod.keys.zap.key must be a key\'s code, such as "KeyV"',
  ],
  [{ looks: [{ component: Locked, color: 'gold' }] }, 'mod.looks[0].color must be a colour'],
  [{ looks: [{ component: Locked, pattern: 'tartan' }] }, 'mod.looks[0].pattern must be one of "dot"'],
  [{ looks: [{ color: '#fff' }] }, 'mod.looks[0].component must be made by defineComponent'],
  [{ cues: [{ on: Rang, notes: 'C4 H4' }] }, 'mod.cues[0].notes must be up to 32 notes'],
  [{ cues: [{ on: Rang, effect: 'sparkle' }] }, 'mod.cues[0].effect must be one of "flash"'],
  [{ cues: [{ text: 'Hi' }] }, 'mod.cues[0].on must be an event'],
])('a wrong declaration is refused: %j', (fields, message) => expect(() => system(fields)).toThrow(message));

describe('a mode', () => {
  const mode = (fields) => defineMode({ ...marathon, name: 'own', ...fields });

  test('fixes handling over what the player has', () => {
    const { world } = start({ mode: mode({ handling: { dasMs: 50 } }), handling: { dasMs: 300, arrMs: 5 } });
    expect(world.get(Handling)).toMatchObject({ dasMs: 50, arrMs: 5 });
  });

  test('offers only what its options allow', () => {
    const classic = MODES.get('classic')!;
    expect(chosenOptions(classic, { drops: 'hard', previews: 5, lockDelayMs: 1 })).toEqual({
      drops: 'hard',
      previews: 1,
    });
    expect([21, 20].map((startLevel) => chosenOptions(marathon, { startLevel }).startLevel)).toEqual([1, 20]);
  });

  test("may have a mod whose parameter has the name of one of the game's", () => {
    const peek = system({ name: 'peek', params: { previews: { default: 9, min: 7, max: 9 } } });
    const { systems } = resolveRuleset(mode({ systems: [peek, ...marathon.systems] }));
    expect(systems.slice(0, 2).map(({ params }) => params.previews)).toEqual([9, 5]);
  });

  test.each([
    [{ rules: { lockDelay: 5 } }, 'Did you mean "lockDelayMs"?'],
    [{ options: { startLevl: { label: 'A' } } }, 'Did you mean "startLevel"?'],
    [
      { options: { startLevel: { label: 'A', choices: [[40, 'Forty']] } } },
      'startLevel must be a whole number from 1 to 20',
    ],
    [{ mainStat: 'grade' }, 'own.mainStat must be one of'],
    [{ handling: { dasMs: -1 } }, 'own.handling.dasMs must be'],
  ])('is refused with %j', (fields, message) => expect(() => mode(fields)).toThrow(message));
});

test("a mod's resource, component and event are its own, even under a name of the game's", async () => {
  expect((await import('../../src/engine/resource')).defineResource).toBe(defineResource);
  const { world } = start({ mode: 'dig' });
  expect([world.get(defineResource('Garbage', { bags: 2 })), world.all(defineComponent('Locked'))]).toEqual([
    { bags: 2 },
    [],
  ]);
  expect(defineEvent('PieceLocked').name).not.toBe(findSystem('lock').emits[0].name);
});

class Bank {
  coins = 0;
}
const loop: Record<string, unknown> = {};
loop.self = loop;
const mod = (more: object) => defineSystem({ name: 'mod', run() {}, ...more });

test.each([
  [() => defineResource('Bank', () => ({})), 'Bank must be an object of plain data, as { count: 0 }; got a function'],
  [() => defineResource('Bank', undefined), 'Bank must be an object of plain data'],
  [() => defineResource('Bank', { hooks: [() => 1] }), 'Bank.hooks.0 must be plain data; got a function'],
  [() => defineResource('Bank', new Bank()), 'Bank must be plain data; got an instance of Bank'],
  [() => defineResource('Bank', loop), 'Bank.self must be plain data; it holds itself'],
  [() => defineResource({ coins: 0 }), "A resource's name must be some text; got an object"],
  [() => defineEvent(), "An event's name must be some text; got undefined"],
  [() => defineComponent({ age: 'u8' }), "A component's name must be some text"],
  [() => defineComponent('Rust', () => ({ age: 'u8' })), "Rust's fields must be an object; got a function"],
  [() => mod({ state: () => ({}) }), 'mod.state must be an object of plain data'],
  [() => mod({ params: () => ({}) }), 'mod.params must be an object; got a function'],
  [() => mod({ ignores: ['left'] }), 'mod.ignores must be a function'],
  [() => mod({ reads: [undefined] }), 'mod.reads[0] must be a declaration; got undefined'],
  [() => mod({ emits: ['Rang'] }), 'mod.emits[0] must be a declaration; got "Rang"'],
  [() => mod({ after: [findSystem('lock')] }), 'mod.after[0] must be a name'],
])('a declaration that would fail in play is refused at once, %#', (declare, message) => {
  expect(declare).toThrow(message);
});
