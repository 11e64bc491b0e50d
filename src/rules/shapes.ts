/** A square of the well: x from the left, y up from the floor. */
export interface Square {
  readonly x: number;
  readonly y: number;
}

/** A piece's squares in one rotation, counted from the bottom-left corner of its box. */
export type Form = readonly Square[];

interface Shape {
  readonly letter: string;
  /** The side of the square box that it turns in. */
  readonly box: number;
  /** By rotation: 0 spawn, 1 right, 2 half, 3 left. A square keeps its index through the turns. */
  readonly forms: readonly Form[];
  readonly outlines: readonly Outline[];
}

/** The first and last column and row that a form takes in its box, and its squares as bits. */
export interface Outline {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
  /** {@link ROW_BITS} to a row, from the bottom left. Forms that look alike have the same. */
  readonly bits: number;
}

export const ROW_BITS = 5;

/** Each shape in its box as it spawns, top row first. */
const DRAWINGS = {
  I: '..../####/..../....',
  O: '##/##',
  T: '.#./###/...',
  J: '#../###/...',
  L: '..#/###/...',
  S: '.##/##./...',
  Z: '##./.##/...',
  // The 18 one-sided pentominoes. A shape and its mirror image stand next to each other.
  f: '.##/##./.#.',
  e: '##./.##/.#.',
  l: '...#/####/..../....',
  j: '#.../####/..../....',
  n: '##../.###/..../....',
  m: '..##/###./..../....',
  p: '##./###/...',
  q: '.##/###/...',
  y: '..#./####/..../....',
  r: '.#../####/..../....',
  z: '##./.#./.##',
  s: '.##/.#./##.',
  i: '...../...../#####/...../.....',
  t: '.#./.#./###',
  u: '#.#/###/...',
  v: '#../#../###',
  w: '#../##./.##',
  x: '.#./###/.#.',
};

function readShape([letter, drawing]: [string, string]): Shape {
  const rows = drawing.split('/').reverse();
  const box = rows.length;
  const forms: Form[] = [
    rows.flatMap((row, y) => Array.from(row).flatMap((mark, x) => (mark === '#' ? { x, y } : []))),
  ];
  while (forms.length < 4) forms.push(forms[forms.length - 1].map(({ x, y }) => ({ x: y, y: box - 1 - x })));
  return { letter, box, forms, outlines: forms.map(outlineOf) };
}

function outlineOf(form: Form): Outline {
  const [columns, rows] = [form.map(({ x }) => x), form.map(({ y }) => y)];
  const [left, bottom] = [Math.min(...columns), Math.min(...rows)];
  const bits = form.reduce((others, { x, y }) => others | (1 << ((y - bottom) * ROW_BITS + x - left)), 0);
  return { left, right: Math.max(...columns), bottom, top: Math.max(...rows), bits };
}

/** A shape's index here is its *kind*, the number that components store. */
export const SHAPES: readonly Shape[] = Object.entries(DRAWINGS).map(readShape);

/** The kind of a cell that came from no piece. */
export const GREY = SHAPES.length;

/** The letter of each kind, as boards are written. */
export const LETTERS = `${Object.keys(DRAWINGS).join('')}X`;

export const PIECE_SETS: Readonly<Record<string, string>> = {
  tetrominoes: LETTERS.slice(0, 7),
  pentominoes: LETTERS.slice(7, GREY),
};

export function kindOf(letter: string): number {
  return LETTERS.indexOf(letter);
}

export function lowestRow(squares: readonly Square[]): number {
  let lowest = squares[0].y;
  for (const { y } of squares) if (y < lowest) lowest = y;
  return lowest;
}
