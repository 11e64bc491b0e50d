import { squaresOfShape, type Pose } from './pose';
import { type Outline, type Shape, type Square } from './shapes';

/** Clockwise: 1 is a right turn, 2 a half turn and 3 a left turn. */
export type QuarterTurns = 1 | 2 | 3;

export type Offset = readonly [x: number, y: number];

/** A turn that is about to be tried. */
export interface TurnAttempt {
  readonly letter: string;
  /** The rotations before and after: 0 spawn, 1 right, 2 half, 3 left. */
  readonly from: number;
  readonly to: number;
  /** The squares that the piece would take with no kick. */
  readonly squares: () => Square[];
  /** The column of the middle of its box. */
  readonly middle: number;
  /** Walls and floor count as filled. */
  readonly isFilled: (x: number, y: number) => boolean;
}

/** The places to try, in order, as offsets from where the piece is. `[0, 0]` is no kick. */
export type Kicks = (turn: TurnAttempt) => readonly Offset[];

export const MAX_WIDTH = 128;
export const MAX_HEIGHT = 128;
/** The searches of the autoplayer and the bot hold a row and its walls in one number. */
export const WIDEST_SEARCHED = 28;
/** The well goes on above the field, so that pieces can spawn and turn there. */
export const ROWS_ABOVE_FIELD = 20;
export const MAX_ROWS = MAX_HEIGHT + ROWS_ABOVE_FIELD;

/** All that moving a piece takes: the well, what is filled in it, and the game's pieces. */
export interface Grid {
  readonly width: number;
  /** The well's rows, those above the field included. */
  readonly rowCount: number;
  /** How many numbers a row takes: one for each 32 columns. */
  readonly words: number;
  /** From the floor up, with a bit set for each filled square. */
  readonly rows: Readonly<Int32Array>;
  /** By kind. */
  readonly shapes: readonly Shape[];
  readonly kicks: Kicks;
}

export function isInside(grid: Grid, x: number, y: number): boolean {
  return x >= 0 && x < grid.width && y >= 0 && y < grid.rowCount;
}

/** Walls, floor and ceiling count as filled. */
export function isFilled(grid: Grid, x: number, y: number): boolean {
  return !isInside(grid, x, y) || (grid.rows[wordOf(grid, x, y)] & (1 << x)) !== 0;
}

/** The place in `rows` of a square's bit, which is `1 << x`: a shift counts round at 32. */
export const wordOf = ({ words }: Grid, x: number, y: number): number => y * words + (x >> 5);

/** The one test that all movement goes through. */
export function fits(grid: Grid, { left, right, bottom, top, rows }: Outline, x: number, y: number): boolean {
  if (x + left < 0 || x + right >= grid.width || y + bottom < 0 || y + top >= grid.rowCount) return false;
  const shift = (x + left) & 31;
  for (let row = 0, at = wordOf(grid, x + left, y + bottom); row < rows.length; row++, at += grid.words) {
    if (grid.rows[at] & (rows[row] << shift)) return false;
    if (shift + right - left > 31 && grid.rows[at + 1] & (rows[row] >>> (32 - shift))) return false;
  }
  return true;
}

export function poseFits(grid: Grid, { kind, rotation, x, y }: Pose): boolean {
  return fits(grid, grid.shapes[kind].outlines[rotation], x, y);
}

export const squaresOf = (grid: Grid, pose: Pose): Square[] => squaresOfShape(grid.shapes[pose.kind], pose);

/** How many rows a piece can fall before it rests on something. */
export function dropDistance(grid: Grid, { kind, rotation, x, y }: Pose): number {
  return y - landingRow(grid, grid.shapes[kind].outlines[rotation], x, y);
}

/** The `y` at which a form that falls from here comes to rest. */
export function landingRow(grid: Grid, outline: Outline, x: number, y: number): number {
  // Empty rows need no test.
  if (x + outline.left >= 0 && x + outline.right < grid.width)
    y = Math.min(y, stackHeight(grid, y + outline.top + 1) - outline.bottom);
  while (fits(grid, outline, x, y - 1)) y--;
  return y;
}

export function fullRows(grid: Grid): number[] {
  const full: number[] = [];
  const { rows, words } = grid;
  const last = (-1 >>> -grid.width) | 0;
  for (let y = 0; y < grid.rowCount; y++) {
    let word = 0;
    while (word < words && rows[y * words + word] === (word === words - 1 ? last : -1)) word++;
    if (word === words) full.push(y);
  }
  return full;
}

/** The number of rows up to and including the highest filled one, among the lowest so many. */
export function stackHeight({ rows, words, rowCount }: Grid, lowest = rowCount): number {
  let at = Math.min(lowest, rowCount) * words;
  while (at > 0 && rows[at - 1] === 0) at--;
  return Math.ceil(at / words);
}

/** By adding them up in pairs, then fours, then bytes. */
export function countBits(bits: number): number {
  bits -= (bits >> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
