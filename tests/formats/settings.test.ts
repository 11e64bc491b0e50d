import { expect, test } from 'vitest';
import { checkUnfinishedGame } from '../../src/formats/saves/unfinished-game';
import { bind, DEFAULT_KEYS } from '../../src/formats/settings/bindings';
import { checkSetting, DEFAULT_SETTINGS, NUMBER_SETTINGS, storedOptions } from '../../src/formats/settings/settings';
import { readTypedNumber } from '../../src/formats/settings/typed-number';
import { fixture } from '../support/fixtures';

const read = (name: string, value: unknown) => checkSetting({ version: 1, value }, name);

test('every default is itself a valid setting', () => {
  for (const [name, value] of Object.entries(DEFAULT_SETTINGS)) expect(read(name, value)).toEqual({ [name]: value });
});

test.each([
  ['dasMs', 501],
  ['arrMs', -1],
  ['arrMs', '33'],
  ['softDropFactor', 0],
  ['startLevel', 1.5],
  ['deadZone', null],
  ['mode', 7],
  ['keys', { ...DEFAULT_KEYS, hold: ['Space'] }],
  ['keys', { ...DEFAULT_KEYS, hold: ['F5'] }],
  ['keys', { left: ['KeyA'] }],
  ['buttons', DEFAULT_KEYS],
])('a stored %s of %j is refused by name', (name, value) => {
  expect(() => read(name, value)).toThrow(`${name} must be`);
});

test('bindings from before a command existed give it those of its keys that are free', () => {
  const older = { ...DEFAULT_KEYS, hold: ['KeyU', 'KeyH'], undo: undefined, redo: undefined, hint: undefined };
  expect(read('keys', older).keys).toMatchObject({
    hold: ['KeyU', 'KeyH'],
    undo: ['Backspace'],
    redo: ['KeyY'],
    hint: [],
  });
});

test('binding a key takes it from the command that had it', () => {
  expect(bind(DEFAULT_KEYS, 'hard-drop', 'ArrowUp')).toMatchObject({
    'hard-drop': ['Space', 'ArrowUp'],
    'rotate-cw': ['KeyX'],
  });
});

test.each([
  ['133', 133],
  [' 133 ms ', 133],
  ['133MS', 133],
  ['１３３', 133],
  ['133.0', 133],
  ['0', 0],
  ['8f', 133],
  ['8,5 frames', 142],
  ['', null],
  ['501', null],
  ['-5', null],
  ['116.7', 117],
  ['1,000', null],
  ['1e2', null],
  ['0x10', null],
  ['2 s', null],
  ['instant', null],
])('DAS typed as %j is %j', (typed, value) => {
  expect(readTypedNumber(typed, NUMBER_SETTINGS.dasMs)).toBe(value);
});

test.each([
  ['20x', 20],
  ['× 6', 6],
  ['Instant', 'instant'],
  ['∞', 'instant'],
  ['41', null],
  ['2f', null],
])('soft drop typed as %j is %j', (typed, value) => {
  expect(readTypedNumber(typed, NUMBER_SETTINGS.softDropFactor)).toBe(value);
});

test.each([
  ['2,000', ',', 2000],
  ['1,000,000', ',', 1_000_000],
  ['2 000', '\u00a0', 2000],
  ['2.000', '.', 2000],
  ['2.000', ',', null],
  ['2,000', '\u00a0', null],
  ['2,0000', ',', 2],
])('%j on a page that groups with %j is %j', (typed, mark, value) => {
  expect(readTypedNumber(typed, { default: 1, min: 1, max: 1_000_000 }, mark)).toBe(value);
});

test('the options that the first release stored hold until others are chosen', () => {
  const stored = { ...DEFAULT_SETTINGS, drops: 'hard', preview: false, startLevel: 9 };
  expect(['classic', 'marathon', 'zen'].map((mode) => storedOptions(stored, mode))).toEqual([
    { drops: 'hard', previews: 0 },
    { startLevel: 9 },
    {},
  ]);
  expect(storedOptions({ ...stored, options: { marathon: { startLevel: 2 } } }, 'marathon')).toEqual({ startLevel: 2 });
  const save = { ...fixture('formats/unfinished-game-1.json'), style: { ...stored, mode: 'classic' } };
  expect(checkUnfinishedGame(save).style).toEqual({ mode: 'classic', options: { drops: 'hard', previews: 0 } });
});

test("the binding of a mod's action is kept, and may not take another's key", () => {
  const read = (own) => checkSetting({ version: 1, value: { ...DEFAULT_KEYS, 'own:zap': own } }, 'keys').keys;
  expect(read(['KeyJ'])['own:zap']).toEqual(['KeyJ']);
  expect(() => read(['Space'])).toThrow('keys must be');
});
