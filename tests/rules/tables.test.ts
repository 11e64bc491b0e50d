import { expect, test } from 'vitest';
import { GREY, USUAL_SHAPES, type Form } from '../../src/geometry/shapes';
import { microsPerRow } from '../../src/geometry/tables/gravity-table';
import { recordBand } from '../../src/geometry/tables/record-bands';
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
  expect(
    USUAL_SHAPES.slice(0, GREY)
      .map(({ forms }) => forms[0].length)
      .join(''),
  ).toBe('4'.repeat(7) + '5'.repeat(18));
  expect(new Set(USUAL_SHAPES.slice(0, GREY).map(({ forms }) => forms.map(outline).sort()[0])).size).toBe(25);
});

test('every shape, grey and the four bands have colours of their own', () => {
  expect(new Set(PALETTES.standard).size).toBe(USUAL_SHAPES.length + 4);
});

test('a record band includes its upper limit', () => {
  expect([0, 500, 501, 750, 751, 1000, 1001].map((score) => recordBand(score, 1000))).toEqual([1, 1, 2, 2, 3, 3, 4]);
  expect(recordBand(500, 0)).toBe(0);
});
