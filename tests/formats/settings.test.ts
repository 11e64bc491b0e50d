import { expect, test } from 'vitest';
import { bind, DEFAULT_KEYS } from '../../src/formats/bindings';
import { DEFAULT_SETTINGS, NUMBER_SETTINGS, readSettings } from '../../src/formats/settings';
import { readTypedNumber } from '../../src/formats/typed-number';

const read = (values: object) =>
  readSettings(new Map(Object.entries(values).map(([name, value]) => [name, { version: 1, value }])));

test('every default is itself a valid setting', () => {
  expect(read(DEFAULT_SETTINGS)).toEqual({ settings: DEFAULT_SETTINGS, replaced: [] });
});

test.each([
  ['dasMs', 501],
  ['arrMs', -1],
  ['arrMs', '33'],
  ['softDropFactor', 0],
  ['startLevel', 1.5],
  ['deadZone', null],
  ['mode', 'pegs?'],
  ['keys', { ...DEFAULT_KEYS, hold: ['Space'] }],
  ['keys', { ...DEFAULT_KEYS, hold: ['F5'] }],
  ['keys', { left: ['KeyA'] }],
  ['buttons', DEFAULT_KEYS],
])('a stored %s of %j is replaced and named', (name, value) => {
  expect(read({ [name]: value, ghost: false })).toEqual({
    settings: { ...DEFAULT_SETTINGS, ghost: false },
    replaced: [name],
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
