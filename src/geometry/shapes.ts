/** A square of the well: x from the left, y up from the floor. */
export interface Square {
  readonly x: number;
  readonly y: number;
}

/** A piece's squares in one rotation, counted from the bottom-left corner of its box. */
export type Form = readonly Square[];

/** A piece as data. */
export interface DrawnPiece {
  readonly letter: string;
  /**
   * As it spawns, top row first, with `X` for a cell and `.` for none. It turns in the least square around that. In a well that has
   * colours, `X` or `1` is a cell in the first that the piece is dealt with, and `2` and `3` are in its others.
   */
  readonly rows: readonly string[];
  /** How it looks after each right turn, if not as its square turns: no drawing, one, or three. Then it is as it began. */
  readonly turns?: readonly (readonly string[])[];
  /** How far to the right of the usual place it spawns, and how far above. */
  readonly spawn?: readonly [x: number, y: number];
  /** As `#rrggbb`. Without one, it gets one of the palette's. */
  readonly color?: string;
}

export interface Shape extends Pick<DrawnPiece, 'letter' | 'spawn' | 'color'> {
  /** The side of the square box that it turns in. */
  readonly box: number;
  /** By rotation: 0 spawn, 1 right, 2 half, 3 left. A square keeps its index through the turns. */
  readonly forms: readonly Form[];
  readonly outlines: readonly Outline[];
  /** What a queue calls it: its letter, and in a well that has colours, those that it comes in. */
  readonly name: string;
  /** For each of its squares, which of its colours that has, from 0. */
  readonly tints: readonly number[];
  /** For one that has its colours: the kind of each of its cells. */
  readonly cellKinds?: readonly number[];
}

/** The first and last column and row that a form takes in its box, and its squares as bits. */
export interface Outline {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
  /** From the bottom left. */
  readonly rows: readonly number[];
  /** Forms that look alike have the same. */
  readonly key: string;
}

/** The longest side that a piece can have. */
export const MAX_SIDE = 16;

/** The letters of the colours that a well can have, and the piece whose hue each is drawn in. */
export const COLORS: Readonly<Record<string, string>> = { r: 'J', g: 'T', b: 'L', y: 'I', p: 'S' };
export const COLOR_LETTERS = Object.keys(COLORS).join('');

/** Each shape in its box as it spawns, top row first. */
const DRAWINGS = {
  I: '..../XXXX/..../....',
  O: 'XX/XX',
  T: '.X./XXX/...',
  J: 'X../XXX/...',
  L: '..X/XXX/...',
  S: '.XX/XX./...',
  Z: 'XX./.XX/...',
  // The 18 one-sided pentominoes. A shape and its mirror image stand next to each other.
  f: '.XX/XX./.X.',
  e: 'XX./.XX/.X.',
  l: '...X/XXXX/..../....',
  j: 'X.../XXXX/..../....',
  n: 'XX../.XXX/..../....',
  m: '..XX/XXX./..../....',
  p: 'XX./XXX/...',
  q: '.XX/XXX/...',
  y: '..X./XXXX/..../....',
  r: '.X../XXXX/..../....',
  z: 'XX./.X./.XX',
  s: '.XX/.X./XX.',
  i: '...../...../XXXXX/...../.....',
  t: '.X./.X./XXX',
  u: 'X.X/XXX/...',
  v: 'X../X../XXX',
  w: 'X../XX./.XX',
  x: '.X./XXX/.X.',
  // A grey cell, which came from no piece.
  X: 'X',
};

export function shapeOf({ rows, turns, ...rest }: DrawnPiece): Shape {
  const drawings = [rows, ...(turns ?? [])];
  const box = Math.max(...drawings.flatMap((drawing) => [drawing.length, drawing[0].length]));
  const forms = [formOf(rows, box)];
  const tints = tintsOf(rows);
  for (let rotation = 1; rotation < 4; rotation++) {
    const turned = forms[rotation - 1].map(({ x, y }) => ({ x: y, y: box - 1 - x }));
    const drawn = turns && formOf(drawings[rotation % drawings.length], box);
    forms.push(!drawn ? turned : tints.some(Boolean) ? drawn : inOrderOf(turned, drawn));
  }
  return { ...rest, name: rest.letter, box, forms, outlines: forms.map(outlineOf), tints };
}

const tintOf = (mark: string): number => (Number(mark) || 1) - 1;

/** Those of a drawing's cells, lowest first. */
export const tintsOf = (rows: readonly string[]): number[] =>
  Array.from(rows.join('').replaceAll('.', ''), tintOf).sort();

/** In the middle of its box, or half a square above or left of that. Its squares go by their tints. */
function formOf(rows: readonly string[], box: number): Form {
  const [left, top] = [(box - rows[0].length) >> 1, box - 1 - ((box - rows.length) >> 1)];
  const squares = rows.map((row, down) =>
    Array.from(row).flatMap((mark, x) => (mark === '.' ? [] : { x: left + x, y: top - down, tint: tintOf(mark) })),
  );
  return squares
    .reverse()
    .flat()
    .sort((a, b) => a.tint - b.tint)
    .map(({ x, y }) => ({ x, y }));
}

/** A drawn form, with its squares in the order of a turned one if the two look alike. A marked cell then turns along. */
function inOrderOf(turned: Form, drawn: Form): Form {
  const [from, to] = [outlineOf(turned), outlineOf(drawn)];
  if (from.key !== to.key) return drawn;
  return turned.map(({ x, y }) => ({ x: x + to.left - from.left, y: y + to.bottom - from.bottom }));
}

function outlineOf(form: Form): Outline {
  const [columns, rows] = [form.map(({ x }) => x), form.map(({ y }) => y)];
  const [left, bottom] = [Math.min(...columns), Math.min(...rows)];
  const bits: number[] = Array.from({ length: Math.max(...rows) - bottom + 1 }, () => 0);
  for (const { x, y } of form) bits[y - bottom] |= 1 << (x - left);
  return { left, right: Math.max(...columns), bottom, top: Math.max(...rows), rows: bits, key: String(bits) };
}

/** A shape's index here is its *kind*, the number that components store. A game's drawn pieces come after these. */
export const USUAL_SHAPES: readonly Shape[] = Object.entries(DRAWINGS).map(([letter, drawing]) =>
  shapeOf({ letter, rows: drawing.split('/') }),
);

/** The letter of each of those kinds, as boards are written. */
export const USUAL_LETTERS = Object.keys(DRAWINGS).join('');

/** The kind of a cell that came from no piece. */
export const GREY = USUAL_LETTERS.indexOf('X');

export const TETROMINOES = USUAL_LETTERS.slice(0, 7);
export const PENTOMINOES = USUAL_LETTERS.slice(7, GREY);

/** Also its hue. It is −1 for a letter that only a drawn piece can have. */
export const usualKindOf = (letter: string): number => USUAL_LETTERS.indexOf(letter);

export function lowestRow(squares: readonly Square[]): number {
  let lowest = squares[0].y;
  for (const { y } of squares) if (y < lowest) lowest = y;
  return lowest;
}
