import { expect, test } from 'vitest';
import { createStream, draw } from '../../src/engine/random';
import { microsPerRow } from '../../src/rules/gravity-table';
import { RANDOMIZERS } from '../../src/rules/randomizers';
import { recordBand } from '../../src/rules/record-bands';
import { SHAPES, type Form } from '../../src/rules/shapes';
import { PALETTES } from '../../src/player/looks/palette';

test('the gravity table follows its formula, and stops at level 20', () => {
  for (let level = 1; level <= 20; level++) {
    expect(microsPerRow(level)).toBe(Math.round((0.8 - 0.007 * (level - 1)) ** (level - 1) * 1e6));
  }
  expect(microsPerRow(99)).toBe(microsPerRow(20));
});

test('the 7 tetrominoes and 18 pentominoes all differ, however they are turned', () => {
  const outline = (form: Form) => {
    const [left, bottom] = [Math.min(...form.map(({ x }) => x)), Math.min(...form.map(({ y }) => y))];
    return String(form.map(({ x, y }) => `${x - left}.${y - bottom}`).sort());
  };
  expect(SHAPES.map(({ forms }) => forms[0].length).join('')).toBe('4'.repeat(7) + '5'.repeat(18));
  expect(new Set(SHAPES.map(({ forms }) => forms.map(outline).sort()[0])).size).toBe(25);
});

test('every shape, grey and the four bands have colours of their own', () => {
  expect(new Set(PALETTES.standard).size).toBe(SHAPES.length + 1 + 4);
});

test('uniform dealing is even, and a piece follows itself one time in seven', () => {
  const stream = createStream(1, 'test');
  const dealt = Array.from({ length: 70_000 }, () => RANDOMIZERS.uniform('IOTJLSZ', (count) => draw(stream, count)));
  const counts = [...'IOTJLSZ'].map((piece) => dealt.filter((other) => other === piece).length);
  const repeats = dealt.filter((piece, index) => piece === dealt[index - 1]).length;
  for (const count of [...counts, repeats]) expect(Math.abs(count - 10_000)).toBeLessThan(350);
});

test('a record band includes its upper limit', () => {
  expect([0, 500, 501, 750, 751, 1000, 1001].map((score) => recordBand(score, 1000))).toEqual([1, 1, 2, 2, 3, 3, 4]);
  expect(recordBand(500, 0)).toBe(0);
});
