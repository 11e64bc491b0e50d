// The lowest six rows of up to ten columns, as bits: six to a column, and five columns to each of two numbers. Squares that need no
// filling are set, so a field is clear when every bit is.

import type { Pose } from '../../geometry/pose';
import type { Shape, Square } from '../../geometry/shapes';

export const [MOST_LINES, MOST_COLUMNS] = [6, 10];
const HALF = MOST_COLUMNS / 2;
export const FULL = 2 ** (MOST_LINES * HALF) - 1;
/** The lowest bit of each column. */
export const FLOOR = FULL / (2 ** MOST_LINES - 1);

export interface Bits {
  readonly left: number;
  readonly right: number;
}

export function bitsOf(squares: readonly Square[]): Bits {
  const half = (from: number): number =>
    squares.reduce(
      (bits, { x, y }) => (x >= from && x < from + HALF ? bits | (1 << ((x - from) * MOST_LINES + y)) : bits),
      0,
    );
  return { left: half(0), right: half(HALF) };
}

export const isSet = ({ left, right }: Bits, x: number, y: number): boolean =>
  (((x < HALF ? left : right) >> ((x % HALF) * MOST_LINES + y)) & 1) === 1;

/** A bit for each row that is full. */
export function fullRowsIn(left: number, right: number): number {
  const both = left & right;
  return both & (both >> 6) & (both >> 12) & (both >> 18) & (both >> 24) & 63;
}

/** One half, with the rows above a row moved down, and that row put on top. */
export function withoutRow(half: number, row: number): number {
  const [below, top] = [FLOOR * ((1 << row) - 1), FLOOR << (MOST_LINES - 1)];
  return (half & below) | ((half >> 1) & ~below) | top;
}

/** A place for a piece, with the squares that it would rest on, and those that it falls through from above. */
export interface Spot extends Bits {
  readonly pose: Pose;
  readonly under: Bits;
  readonly over: Bits;
  readonly isOnFloor: boolean;
}

/** Each differently shaped turn of a piece, at each place. */
export function spotsOf({ forms, outlines }: Shape, kind: number, width: number): Spot[] {
  return outlines.flatMap(({ left, right, bottom, top, key }, rotation) => {
    const spots: Spot[] = [];
    if (outlines.findIndex((other) => other.key === key) < rotation) return spots;
    for (let y = 0 - bottom; y + top < MOST_LINES; y++)
      for (let x = 0 - left; x + right < width; x++) {
        const squares = forms[rotation].map((square) => ({ x: square.x + x, y: square.y + y }));
        const lifted = (rows: number): Square[] =>
          squares
            .map((square) => ({ x: square.x, y: square.y + rows }))
            .filter((square) => square.y >= 0 && square.y < MOST_LINES);
        spots.push({
          ...bitsOf(squares),
          pose: { kind, rotation, x, y },
          under: bitsOf(lifted(-1)),
          over: bitsOf([1, 2, 3, 4, 5].flatMap(lifted)),
          isOnFloor: y + bottom === 0,
        });
      }
    return spots;
  });
}
