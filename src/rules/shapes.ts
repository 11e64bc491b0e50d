/** A square of the well: x from the left, y up from the floor. */
export interface Square {
  readonly x: number;
  readonly y: number;
}

/** A piece's squares in one rotation, counted from the bottom-left corner of its box. */
export type Form = readonly Square[];

export interface Shape {
  readonly letter: string;
  /** The side of the square box that it turns in. */
  readonly box: number;
  /** By rotation: 0 spawn, 1 right, 2 half, 3 left. A square keeps its index through the turns. */
  readonly forms: readonly Form[];
  readonly outlines: readonly Outline[];
}

/** Where a form begins in its box. Two forms with the same `bits` look alike. */
interface Outline {
  readonly left: number;
  readonly bottom: number;
  readonly bits: number;
}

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
  const [left, bottom] = [Math.min(...form.map(({ x }) => x)), lowestRow(form)];
  return { left, bottom, bits: form.reduce((bits, { x, y }) => bits | (1 << ((y - bottom) * 5 + x - left)), 0) };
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
