import fc from 'fast-check';
import { expect, test } from 'vitest';
import { duelPlans, LEARNED, situationAt } from '../../src/bot/learned/duellist';
import { fillInputs } from '../../src/bot/learned/features';
import { Inputs, rowOf } from '../../src/bot/learned/network';
import { gridOfSituation } from '../../src/bot/situation';
import { stackOf } from '../../src/bot/stack';
import { squaresOf } from '../../src/geometry/grid';
import { usualKindOf } from '../../src/geometry/shapes';

const bitsOf = (row) => Array.from(row).reduce((bits: number, cell, x) => bits | (Number(cell === 'X') << x), 0);
const footingOf = (board) => ({ rows: board.map(bitsOf).reverse(), spare: undefined, clears: 0, hardClears: 0 });
const situationOn = (board, queue) => situationAt(footingOf(board), Array.from(queue, usualKindOf));

function inputsOf(board, queue = '') {
  const inputs = new Inputs();
  fillInputs(stackOf(situationOn(board, 'O')), footingOf(board), Array.from(queue, usualKindOf), inputs);
  return inputs;
}

test('any stack and queue fill just the inputs that the network has weights for', () => {
  const boards = fc.array(fc.stringMatching(/^[X.]{10}$/), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(boards, fc.stringMatching(/^[IOTJLSZ]{0,12}$/), (board, queue) => {
      const inputs = inputsOf(board, queue);
      const places = [...inputs.places.subarray(0, inputs.count)];
      expect(rowOf(inputs.size)).toBe(LEARNED.weights.length);
      expect(places.every((place, at) => place > (places[at - 1] ?? -1))).toBe(true);
      expect(LEARNED.read(inputs).attack).not.toBeNaN();
    }),
  );
});

test('it has learned that height and scattered holes are a risk', () => {
  const clean = (rows) => Array(rows).fill('XXXXXXXXX.');
  const messy = (rows) =>
    clean(rows).map((_, y) =>
      Array(10)
        .fill('X')
        .with((y * 3) % 10, '.')
        .join(''),
    );
  const [low, lowAndMessy, highAndMessy] = [clean(4), messy(8), messy(17)].map(
    (board) => LEARNED.read(inputsOf(board)).risk,
  );
  expect(lowAndMessy).toBeGreaterThan(low);
  expect(highAndMessy).toBeGreaterThan(lowAndMessy);
});

test.each([
  ['spins a T into its slot', ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'], 'TOJLOJ', { lines: 2, spin: 'full' }],
  ['holds for a quad at the top', Array(18).fill('XXXXXXXXX.'), 'SIZZZ', { lines: 4 }],
])('it %s', (_, board, queue, move) => {
  const [{ moves }] = duelPlans(situationOn(board, queue), { depth: 5, width: 8 });
  expect(moves).toContainEqual(expect.objectContaining(move));
});

test('where all is lost, it still does not lock out while it can help that', () => {
  const board =
    '.X.....XX. .XXXX.XXX. .XXXX.XXX. X.XXXXXXXX XXXXXXXXX. XXXXXXXX.X XXXXXXXX.X XXXXXXXXX. XXXXXXXXX. XXXXXXXXX. XXXXXXXXX. XXXX.XXXXX XXXX.XXXXX XXXX.XXXXX XXXXX.XXXX XXXXX.XXXX XXXXX.XXXX XXXXX.XXXX XXXX.XXXXX XXXXXXX.XX XXXXXXX.XX';
  const situation = { ...situationOn(board.split(' '), 'ZOSZLI'), hold: usualKindOf('J') };
  const [{ moves }] = duelPlans(situation, { depth: 6, width: 40 });
  expect(squaresOf(gridOfSituation(situation), moves[0].pose).some(({ y }) => y < 20)).toBe(true);
});
