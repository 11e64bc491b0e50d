// Which pieces could fill a field, if they could be put anywhere. Most fields can't be filled at all, and then need no search.

import { lowestBit } from '../../geometry/grid';
import type { Shape } from '../../geometry/shapes';
import { bitsOf, FieldMap, FULL } from './field-bits';

/** How many of each kind, in four bits each. The highest of those stays clear, so that two such numbers compare in one step. */
export type Counts = number;

export const ONE_OF = Array.from({ length: 7 }, (_, kind) => 1 << (kind * 4));
const GUARDS = 0x8888888;

/** Of a field for more pieces, the sets that could fill it are too many to be worth listing. */
export const MOST_TILED = 7;

export const isWithin = (counts: Counts, most: Counts): boolean => (((most | GUARDS) - counts) & GUARDS) === GUARDS;

/** With no more than seven of a kind. */
export const plusOne = (counts: Counts, kind: number): Counts =>
  (counts + ONE_OF[kind]) & GUARDS ? counts : counts + ONE_OF[kind];

/** Each way to choose so many of the rows from one up. */
function rowChoices(count: number, lines: number, from = 0): number[][] {
  if (count === 0) return [[]];
  return from === lines
    ? []
    : [...rowChoices(count - 1, lines, from + 1).map((rest) => [from, ...rest]), ...rowChoices(count, lines, from + 1)];
}

const [NO_SETS, NO_PIECES]: (readonly Counts[])[] = [[], [0]];

export class Tiling {
  /** By the bit of their first square: the two halves of each, and its kind. A piece may be split by rows that have gone before it comes. */
  private readonly covers: number[][] = Array.from({ length: 60 }, () => []);
  private readonly known = new FieldMap<readonly Counts[]>();
  private readonly most: Counts;
  size = 0;

  /** No queue has more than the `most`. */
  constructor(shapes: readonly Shape[], width: number, lines: number, most: Counts) {
    this.most = most;
    for (const [kind, { forms, outlines }] of shapes.entries())
      for (const [rotation, { left, right, bottom, top, key }] of outlines.entries()) {
        if (outlines.findIndex((other) => other.key === key) < rotation) continue;
        for (const rows of rowChoices(top - bottom + 1, lines))
          for (let x = -left; x + right < width; x++) {
            const bits = bitsOf(forms[rotation].map((square) => ({ x: square.x + x, y: rows[square.y - bottom] })));
            this.covers[bits.left ? lowestBit(bits.left) : 30 + lowestBit(bits.right)].push(
              bits.left,
              bits.right,
              kind,
            );
          }
      }
  }

  /** Each set of pieces that could fill it. */
  setsFor(left: number, right: number): readonly Counts[] {
    if ((left & right) === FULL) return NO_PIECES;
    const known = this.known.get(left, right);
    if (known) return known;
    const covers = this.covers[left === FULL ? 30 + lowestBit(~right) : lowestBit(~left)];
    let found: Counts[] | undefined;
    for (let at = 0; at < covers.length; at += 3) {
      if (covers[at] & left || covers[at + 1] & right) continue;
      const rests = this.setsFor(left | covers[at], right | covers[at + 1]);
      for (let rest = 0; rest < rests.length; rest++) {
        const counts = plusOne(rests[rest], covers[at + 2]);
        if (isWithin(counts, this.most) && !found?.includes(counts)) (found ??= []).push(counts);
      }
    }
    this.size += 1 + (found?.length ?? 0);
    return this.known.add(left, right, found ?? NO_SETS);
  }
}
