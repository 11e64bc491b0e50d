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
export function spotsOf({ forms, outlines }: Shape, kind: number, width: number, lines: number): Spot[] {
  return outlines.flatMap(({ left, right, bottom, top, key }, rotation) => {
    const spots: Spot[] = [];
    if (outlines.findIndex((other) => other.key === key) < rotation) return spots;
    for (let y = 0 - bottom; y + top < lines; y++)
      for (let x = 0 - left; x + right < width; x++) {
        const squares = forms[rotation].map((square) => ({ x: square.x + x, y: square.y + y }));
        const lifted = (rows: number): Square[] =>
          squares
            .map((square) => ({ x: square.x, y: square.y + rows }))
            .filter((square) => square.y >= 0 && square.y < MOST_LINES);
        const bits = bitsOf(squares);
        spots.push({
          left: bits.left,
          right: bits.right,
          pose: { kind, rotation, x, y },
          under: bitsOf(lifted(-1)),
          over: bitsOf([1, 2, 3, 4, 5].flatMap(lifted)),
          isOnFloor: y + bottom === 0,
        });
      }
    return spots;
  });
}

/** Values by the two halves of a field. A `Map` of `Map`s would take most of the solver's time. */
export class FieldMap<T> {
  /** For each slot: the two halves, and a place in `values` from 1. */
  private slots = new Int32Array(3 << 12);
  private readonly values: T[] = [];

  get(left: number, right: number): T | undefined {
    const place = this.slots[this.slotOf(left, right) + 2];
    return place === 0 ? undefined : this.values[place - 1];
  }

  /** For a field that is not there yet. */
  add(left: number, right: number, value: T): T {
    const old = this.slots;
    if (this.values.length * 6 > old.length) {
      this.slots = new Int32Array(old.length * 2);
      for (let at = 0; at < old.length; at += 3) if (old[at + 2] > 0) this.put(old[at], old[at + 1], old[at + 2]);
    }
    this.put(left, right, this.values.push(value));
    return value;
  }

  private put(left: number, right: number, place: number): void {
    const at = this.slotOf(left, right);
    this.slots[at] = left;
    this.slots[at + 1] = right;
    this.slots[at + 2] = place;
  }

  private slotOf(left: number, right: number): number {
    const { slots } = this;
    const mixed = Math.imul(Math.imul(left, 0x9e3779b1) ^ right ^ (left >> 15), 0x85ebca6b);
    let at = 3 * (mixed >>> (Math.clz32(slots.length / 3) + 1));
    while (slots[at + 2] > 0 && (slots[at] !== left || slots[at + 1] !== right)) at = (at + 3) % slots.length;
    return at;
  }
}
