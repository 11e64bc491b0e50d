// Which pieces could fill a field, if they could be put anywhere. Most fields can't be filled at all, and then need no search.

import { lowestBit } from '../../geometry/grid';
import type { Shape } from '../../geometry/shapes';
import { bitsOf, FULL, MOST_LINES, type Bits } from './field-bits';

/** How many of each kind, in four bits each. The highest of those stays clear, so that two such numbers compare in one step. */
export type Counts = number;

export const ONE_OF = Array.from({ length: 7 }, (_, kind) => 1 << (kind * 4));
const GUARDS = 0x8888888;

export const isWithin = (counts: Counts, most: Counts): boolean => (((most | GUARDS) - counts) & GUARDS) === GUARDS;

/** With no more than seven of a kind. */
export const plusOne = (counts: Counts, kind: number): Counts =>
  (counts + ONE_OF[kind]) & GUARDS ? counts : counts + ONE_OF[kind];

/** Each way to choose so many of the rows from one up. */
function rowChoices(count: number, from = 0): number[][] {
  if (count === 0) return [[]];
  return from === MOST_LINES
    ? []
    : [...rowChoices(count - 1, from + 1).map((rest) => [from, ...rest]), ...rowChoices(count, from + 1)];
}

export class Tiling {
  /** By the bit of their first square. A piece may be split by rows that have gone before it comes. */
  private readonly covers: (Bits & { kind: number })[][] = Array.from({ length: 60 }, () => []);
  private readonly known = new Map<number, Map<number, readonly Counts[]>>();
  private readonly most: Counts;
  size = 0;

  /** No queue has more than the `most`. */
  constructor(shapes: readonly Shape[], width: number, most: Counts) {
    this.most = most;
    for (const [kind, { forms, outlines }] of shapes.entries())
      for (const [rotation, { left, right, bottom, top, key }] of outlines.entries()) {
        if (outlines.findIndex((other) => other.key === key) < rotation) continue;
        for (const rows of rowChoices(top - bottom + 1))
          for (let x = -left; x + right < width; x++) {
            const bits = bitsOf(forms[rotation].map((square) => ({ x: square.x + x, y: rows[square.y - bottom] })));
            this.covers[bits.left ? lowestBit(bits.left) : 30 + lowestBit(bits.right)].push({
              left: bits.left,
              right: bits.right,
              kind,
            });
          }
      }
  }

  /** Each set of pieces that could fill it. */
  setsFor(left: number, right: number): readonly Counts[] {
    if ((left & right) === FULL) return [0];
    let withLeft = this.known.get(left);
    if (!withLeft) this.known.set(left, (withLeft = new Map<number, readonly Counts[]>()));
    const known = withLeft.get(right);
    if (known) return known;
    const sets = new Set<Counts>();
    for (const cover of this.covers[left === FULL ? 30 + lowestBit(~right) : lowestBit(~left)]) {
      if (cover.left & left || cover.right & right) continue;
      for (const rest of this.setsFor(left | cover.left, right | cover.right)) {
        const counts = plusOne(rest, cover.kind);
        if (isWithin(counts, this.most)) sets.add(counts);
      }
    }
    const found = [...sets];
    this.size += 1 + found.length;
    withLeft.set(right, found);
    return found;
  }
}
