import { expect, test } from 'vitest';
import { readLevel } from '../../src/formats/level/level-text';
import { readPattern } from '../../src/pieces/pattern';
import { createGame } from '../../src/runtime/blocks/create-game';
import { playReplay } from '../../src/runtime/replay/play-replay';
import { expandPattern } from '../../src/runtime/solver';

const dealtBy = (game) => game.view().active.piece + game.view().next.join('');

test.each([
  ['T,[SZ]p2', ['TSZ', 'TZS']],
  [' t [s z]! ', ['TSZ', 'TZS']],
  ['[^IOTJL]', ['S', 'Z']],
  ['TI;OI;TI', ['TI', 'OI']],
  ['[SZ]O;SO;', ['SO', 'ZO']],
])('%s stands for its queues, each once', (pattern, queues) => {
  expect(expandPattern(pattern).sort()).toEqual(queues.sort());
});

test.each([
  ['*', 7],
  ['*p4', 840],
  ['[SZLJ]p2,*', 84],
  ['*!', 5040],
  ['*!*!*!', 5040 ** 3],
  ['*p2;T*', 43],
])('%s is counted without being listed', (pattern, count) => {
  expect(readPattern(pattern).count).toBe(count);
});

test.each([
  ['', 'no pieces'],
  ['TQ', '"Q" is not a piece'],
  ['[SZ', 'no ]'],
  ['[SS]', 'twice'],
  ['[^IOTJLSZ]', 'no piece to choose'],
  ['*p8', 'from 1 to 7'],
  ['*p0', 'from 1 to 7'],
  ['T;TI', 'equally long'],
  ['T'.repeat(101), 'at most 100'],
  ['*!*!', 'can be listed'],
])('%s is refused: %s', (pattern, why) => {
  expect(() => expandPattern(pattern)).toThrow(why);
});

test('a game draws a queue by its seed, each as often as another, and its replay has the pieces', () => {
  const counts = {};
  for (let seed = 0; seed < 600; seed++) {
    const queue = dealtBy(createGame({ mode: 'marathon', seed, queue: 'T,[SZ];OO' })).slice(0, 2);
    counts[queue] = (counts[queue] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(['OO', 'TS', 'TZ']);
  expect(Math.min(...Object.values<number>(counts))).toBeGreaterThan(160);
  const game = createGame({ mode: 'marathon', seed: 3, queue: '*!' });
  expect(game.replay().queue).toMatch(/^[IOTJLSZ]{7}$/);
  expect(playReplay(game.replay()).hash()).toBe(game.hash());
});

test('a level takes a pattern, typed beside its board or in its file, and an earlier queue means what it did', () => {
  const level = readLevel('XXXX..XXXX\n**Queue:** `T,[SZ]p2`');
  expect(level.supply).toMatchObject({ queue: '', pattern: 'T,[SZ]p2', count: 3 });
  expect(new Set([1, 2, 3, 4, 5, 6].map((seed) => dealtBy(createGame({ level, seed }))))).toEqual(
    new Set(['TSZ', 'TZS']),
  );
  const supplyOf = (supply) => readLevel(JSON.stringify({ ...level, supply })).supply;
  expect(supplyOf({ queue: '*p3' })).toMatchObject({ queue: '', pattern: '*p3' });
  expect(supplyOf({ queue: 'TI;OS' })).toEqual({ queue: 'TIOS', count: 40, hold: '', seed: 1 });
  expect(() => supplyOf({ pattern: '*p9' })).toThrow('from 1 to 7');
  expect(() => supplyOf({ pattern: '*', queue: 'T' })).toThrow('beside a pattern');
});
