import { countBits, lowestBit, WIDEST_SEARCHED } from '../geometry/grid';
import type { Situation } from './situation';
import { buriedRows, clearFull, stackOf, type Stack } from './stack';
import tuned from './weights.json';

/**
 * What each feature of a stack or a move is worth.
 * - `height`, `high`, `veryHigh`: the stack's rows, and those within 10 and within 5 of the top.
 * - `bump`, `bumpSquared`, `rowEdge`: steps between columns, and changes between filled and empty along a row.
 * - `hole`, `overhang`, `buriedRow`: covered squares, those of them that are open from the side, and rows with a hole.
 * - `cover`, `lid`: cells above a hole. `lid` halves with each buried row from the top.
 * - `wellDepth`, `wellAtWall`, `wellNearWall`: rows that are full but for the lowest column, and where that column is.
 * - `slotForNone` to `secondSlot`: a place that is ready for a T-spin, by the lines that it would clear.
 * - `chain`, `heldT`: a back-to-back chain, and a T in the hold.
 * - `newHole`: a move that buries a row, where no spin can come of that.
 * - `attack`, `single` to `spinTriple`, `wastedT`: what a move sends, its kind of clear, and a T that makes no spin.
 */
export type Weights = Readonly<typeof tuned.building>;

/** `building` makes attack, and `digging` gets down. `npm run tune` writes both. */
export type Styles = Readonly<Record<'building' | 'digging', Weights>>;

export const TUNED: Styles = tuned;

/** It digs once so many rows are buried, or once the stack and the garbage on its way leave so few free. */
const MOST_BURIED_ROWS = 4;
const LEAST_HEADROOM = 6;

/** Where no spin can come of it, a hole is a loss even if it is soon mended. */
export const NEW_HOLE = -400;

export const WITHOUT_SPINS = {
  slotForNone: 0,
  slotForOne: 0,
  slotForTwo: 0,
  secondSlot: 0,
  heldT: 0,
  wastedT: 0,
  chain: 0,
};

/** Score comes of the same clears as attack does. A race is won by any clear, and a stack that wastes nothing. */
export function weightsFor(situation: Situation, { building, digging }: Styles = TUNED): Weights {
  const { aim, well, mobility, pending } = situation;
  if (aim === 'digging') return { ...digging, attack: 0, chain: 0 };
  if (aim === 'lines') return { ...digging, attack: 0, chain: 0, newHole: NEW_HOLE };
  const stack = stackOf(situation);
  if (buriedRows(stack) >= MOST_BURIED_ROWS || well.height - stack.height - pending < LEAST_HEADROOM) return digging;
  return mobility.spinners === 'none' ? { ...building, ...WITHOUT_SPINS, newHole: NEW_HOLE } : building;
}

const DEEPEST_USEFUL_WELL = 8;
const THICKEST_LID = 6;

/** Of each column. They are found along with the holes. */
const heights = new Int32Array(WIDEST_SEARCHED);

/** How good a stack is to play on, with `room` rows below the top. It uses the stack up. */
export function judgeStack(stack: Stack, room: number, weights: Weights): number {
  const headroom = room - stack.height;
  const danger = weights.high * Math.max(10 - headroom, 0) + weights.veryHigh * Math.max(5 - headroom, 0);
  // In this order: a slot's own roof must not count against it.
  return danger + judgeSlots(stack, weights) + judgeHoles(stack, weights) + judgeSurface(stack, weights);
}

/** Looks for places ready for a T that points down. One that would clear two rows is played, so that what is left is judged. */
export function judgeSlots(stack: Stack, weights: Weights): number {
  const { rows, width } = stack;
  const full = (1 << width) - 1;
  let [value, best] = [0, 0];
  for (let y = stack.height - 2, covered = 0; y > 0; y--) {
    covered |= rows[y + 1];
    const open = ~rows[y] & full;
    const notch = ~rows[y - 1] & (rows[y - 1] << 1) & (rows[y - 1] >> 1);
    const roofed = ((rows[y + 1] << 1) & (~covered >> 1)) | ((rows[y + 1] >> 1) & (~covered << 1));
    const slots = open & (open << 1) & (open >> 1) & notch & roofed & ~covered;
    if (slots === 0) continue;

    const stem = slots & -slots;
    const arms = (stem << 1) | stem | (stem >> 1);
    const lines = Number((rows[y] | arms) === full) + Number((rows[y - 1] | stem) === full);
    if (lines < 2) {
      best = Math.max(best, lines === 1 ? weights.slotForOne : weights.slotForNone);
      continue;
    }
    value += value === 0 ? weights.slotForTwo : weights.secondSlot;
    rows[y] = rows[y - 1] = full;
    clearFull(stack, y - 1, y);
    y--;
  }
  return value + best;
}

function judgeHoles({ rows, width, height }: Stack, weights: Weights): number {
  const full = (1 << width) - 1;
  let value = 0;
  // The first hole from the top is the next to be dug, so its lid matters most.
  let urgency = weights.lid;
  heights.fill(0);
  for (let y = height - 1, covered = 0; y >= 0; y--) {
    const row = rows[y];
    for (let tops = row & ~covered; tops !== 0; tops &= tops - 1) heights[lowestBit(tops)] = y + 1;
    value += weights.rowEdge * (countBits((row | (1 << width)) ^ ((row << 1) | 1)) - 2);
    const holes = covered & ~row;
    covered |= row;
    if (holes === 0) continue;

    const sky = ~covered & full;
    const overhung = holes & (((sky << 1) & (sky << 2)) | ((sky >> 1) & (sky >> 2)));
    value += weights.overhang * countBits(overhung) + weights.hole * countBits(holes ^ overhung);
    if (holes === overhung) continue;
    value += weights.buriedRow;
    for (let rest = holes ^ overhung; rest !== 0; rest &= rest - 1)
      value += (weights.cover + urgency) * Math.min(heights[lowestBit(rest)] - y - 1, THICKEST_LID);
    urgency /= 2;
  }
  return value;
}

/** The lowest column is the well, and is left out of the bumps. */
function judgeSurface({ rows, width, height }: Stack, weights: Weights): number {
  let well = 0;
  for (let x = 1; x < width; x++) if (heights[x] <= heights[well]) well = x;
  let depth = 0;
  while (depth < DEEPEST_USEFUL_WELL && (rows[heights[well] + depth] | (1 << well)) === (1 << width) - 1) depth++;

  let value = weights.height * height + weights.wellDepth * depth;
  const fromWall = Math.min(well, width - 1 - well);
  if (depth > 0 && fromWall < 2) value += fromWall === 0 ? weights.wellAtWall : weights.wellNearWall;
  for (let x = 0, before = -1; x < width; x++) {
    if (x === well) continue;
    const bump = before < 0 ? 0 : Math.abs(heights[x] - before);
    value += (weights.bump + weights.bumpSquared * bump) * bump;
    before = heights[x];
  }
  return value;
}
