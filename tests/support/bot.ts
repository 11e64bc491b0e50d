import { bestPlacement } from '../../src/geometry/placement';
import { USUAL_SHAPES, usualKindOf } from '../../src/geometry/shapes';
import srs from '../../src/pieces/rotations/srs';
import type { GameView } from '../../src/runtime/blocks/view';

export const usualGrid = (rows: Int32Array) => ({
  width: 10,
  rowCount: 40,
  words: 1,
  rows,
  shapes: USUAL_SHAPES,
  kicks: srs.kicks,
});

/** The autoplayer's turns and shifts for the piece in a view of a 10-wide well. */
export function plan({ board, active }: GameView) {
  const rows = new Int32Array(40);
  board.toReversed().forEach((row, y) => [...row].forEach((mark, x) => (rows[y] |= Number(mark !== '.') << x)));
  const { piece, rotation, cells } = active!;
  const form = USUAL_SHAPES[usualKindOf(piece)].forms[rotation];
  const [x, y] = (['x', 'y'] as const).map(
    (axis, index) => Math.min(...cells.map((cell) => cell[index])) - Math.min(...form.map((square) => square[axis])),
  );
  return bestPlacement(usualGrid(rows), { kind: usualKindOf(piece), rotation, x, y }).keys;
}
