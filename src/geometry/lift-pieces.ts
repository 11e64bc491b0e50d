import { USUAL_SHAPES, usualKindOf, type Square } from './shapes';

/** The search gives up after so many positions. A diagram that someone has drawn takes a few dozen. */
const MAX_POSITIONS = 2000;

/** Bottom row first. A capital is a piece's cell that is still to be placed, `X` a filled square, and `.` an empty one. */
type Diagram = readonly string[];

const isToPlace = (mark: string): boolean => mark !== 'X' && mark !== '.';

/** Each way in which a piece can be put down next. `drops` leaves out those that need a tuck or a spin. */
function* movesIn(rows: Diagram, drops: boolean): Generator<{ letter: string; squares: Square[] }> {
  const at = (x: number, y: number): string => rows[y]?.charAt(x) ?? '';
  for (const [y, row] of rows.entries()) {
    for (const [x, letter] of Array.from(row).entries()) {
      for (const form of isToPlace(letter) ? USUAL_SHAPES[usualKindOf(letter)].forms : []) {
        const squares = form.map((square) => ({ x: x + square.x - form[0].x, y: y + square.y - form[0].y }));
        if (!squares.every((square) => at(square.x, square.y) === letter)) continue;
        const rests = squares.some((square) => square.y === 0 || at(square.x, square.y - 1) === 'X');
        const isCovered = squares.some((square) => rows.slice(square.y).some((above) => above[square.x] === 'X'));
        if (rests && !(drops && isCovered)) yield { letter, squares };
      }
    }
  }
}

/** Full rows go, which brings together the parts of a piece that the diagram shows split. */
function after(rows: Diagram, squares: readonly Square[]): Diagram {
  return rows
    .map((row, y) =>
      Array.from(row, (mark, x) => (squares.some((at) => at.x === x && at.y === y) ? 'X' : mark)).join(''),
    )
    .filter((row) => /[^X]/.test(row));
}

function findOrder(start: Diagram, drops: boolean): string | null {
  const seen = new Set<string>();
  const search = (rows: Diagram): string | null => {
    if (!Array.from(rows.join('')).some(isToPlace)) return '';
    if (seen.has(String(rows)) || seen.add(String(rows)).size > MAX_POSITIONS) return null;
    for (const { letter, squares } of movesIn(rows, drops)) {
      const rest = search(after(rows, squares));
      if (rest !== null) return letter + rest;
    }
    return null;
  };
  return search(start);
}

/** The coloured pieces of a board, top row first, in an order that builds it. Null if they are not whole pieces. */
export function liftPieces(board: readonly string[]): string | null {
  const rows = board.toReversed();
  return (findOrder(rows, true) ?? findOrder(rows, false)) || null;
}
