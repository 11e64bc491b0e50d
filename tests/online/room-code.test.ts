import { expect, test } from 'vitest';
import { codeIn } from '../../src/ui/online/room-code';

test.each([
  'BCD23',
  ' bcd 23\n',
  'b-c-d-2-3',
  '“BCD23”.',
  'ＢＣＤ２３',
  'Come: http://192.168.1.5:4819/#/room/BCD23!',
  'https://example.org/game/#/online-match/bcd23',
])('%j has the code', (typed) => expect(codeIn(typed)).toBe('BCD23'));

test.each(['', 'BCD2', 'BCD234', 'quick', 'BAD23', '#/room/BCD234'])('%j has none', (typed) =>
  expect(codeIn(typed)).toBeNull(),
);
