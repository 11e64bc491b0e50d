import { expect, test } from 'vitest';
import { cleanName, MAX_NAME_CODE_UNITS } from '../../src/formats/saves/player-name';

test.each([
  ['  Päivi ', 'Päivi'],
  ['<b>bold</b>', '<b>bold</b>'],
  ['abcdefghijklmnopqrstuvwxyz', 'abcdefghijklmnop'],
  ['山'.repeat(17), '山'.repeat(16)],
  ['👨‍👩‍👧‍👦'.repeat(17), '👨‍👩‍👧‍👦'.repeat(16)],
  ['e\u0301'.repeat(17), 'e\u0301'.repeat(16)],
  ['two\r\nlines', 'two lines'],
  ['\uFEFFpasted', 'pasted'],
  [' \t ', ''],
  ['\u200B\u3164', ''],
])('%j is stored as %j', (typed, name) => {
  expect(cleanName(typed)).toBe(name);
});

test('a pile of combining marks is cut to what can be stored', () => {
  expect(cleanName(`ab${'\u0301'.repeat(MAX_NAME_CODE_UNITS)}`)).toBe('a');
});
