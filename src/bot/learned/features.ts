// A stack as the numbers that the network reads. They are for the protocol's well, of ten columns.
import { countBits, lowestBit, MAX_ROWS } from '../../geometry/grid';
import { usualKindOf } from '../../geometry/shapes';
import { judgeSlots, TUNED } from '../evaluate';
import type { Outlook } from '../search';
import type { Stack } from '../stack';
import type { Inputs } from './network';

const WIDTH = 10;
const FULL = (1 << WIDTH) - 1;
const ENTRANCE = 0b0001111000;
const [T, I, O] = Array.from('TIO', usualKindOf);

/** With these, a stack's T-slots come out as a number: 1 or 2 for one that is not ready, and 3 for each that is. */
const SLOT_COUNTS = { ...TUNED.building, slotForNone: 1, slotForOne: 2, slotForTwo: 3, secondSlot: 3 };

/** So many holes from the top are told one by one. */
const NEAREST_HOLES = 3;

const heights = new Int32Array(WIDTH);
/** The empty squares in each row and all above it. */
const gapsFrom = new Int32Array(MAX_ROWS + 2);

/** It uses the stack up. */
export function fillInputs(
  stack: Stack,
  { spare, clears, hardClears }: Outlook,
  coming: readonly number[],
  inputs: Inputs,
): void {
  inputs.clear();
  let middle = stack.height;
  while (middle > 0 && !(stack.rows[middle - 1] & ENTRANCE)) middle--;
  inputs.oneOf(stack.height, 23);
  inputs.amount(stack.height / 10);
  inputs.amount(Math.max(middle - 10, 0) / 5);
  inputs.amount(Number(hardClears > 0));
  inputs.oneOf(clears, 6);
  inputs.oneOf(spare ?? O, 7);

  // A slot that is ready is played first, so that its roof is not taken for a hole.
  const slots = judgeSlots(stack, SLOT_COUNTS);
  inputs.oneOf(slots, 7);
  inputs.oneOf(waitFor(T, coming) * 4 + Math.min(slots, 3), 28);
  describeHoles(stack, inputs);
  inputs.oneOf(waitFor(I, coming) * 2 + Number(describeSurface(stack, inputs) >= 3), 14);
}

/** 0 to 4 pieces, 5 if too few are in sight to say, or 6 if it is far off. */
function waitFor(kind: number, coming: readonly number[]): number {
  const at = coming.indexOf(kind);
  return at >= 0 && at < 5 ? at : coming.length < 3 ? 5 : 6;
}

function describeHoles({ rows, height }: Stack, inputs: Inputs): void {
  let [edges, overhangs, holes, buried, shafts] = [0, 0, 0, 0, 0];
  heights.fill(0);
  gapsFrom[height] = 0;
  for (let y = height - 1, covered = 0; y >= 0; y--) {
    const row = rows[y];
    for (let tops = row & ~covered; tops !== 0; tops &= tops - 1) heights[lowestBit(tops)] = y + 1;
    gapsFrom[y] = gapsFrom[y + 1] + WIDTH - countBits(row);
    edges += countBits((row | (1 << WIDTH)) ^ ((row << 1) | 1)) - 2;
    const under = covered & ~row;
    covered |= row;
    if (under === 0) continue;

    const sky = ~covered & FULL;
    const sealed = under & ~(((sky << 1) & (sky << 2)) | ((sky >> 1) & (sky >> 2)));
    overhangs += countBits(under ^ sealed);
    holes += countBits(sealed);
    if (sealed !== 0) buried++;
    // A shaft is holes on top of each other, which one dig opens.
    for (let tops = sealed & rows[y + 1]; tops !== 0; tops &= tops - 1) {
      if (shafts++ >= NEAREST_HOLES) continue;
      const x = lowestBit(tops);
      let depth = 0;
      while (depth <= y && (rows[y - depth] | (1 << x)) === FULL) depth++;
      inputs.oneOf(Math.min(heights[x] - y - 1, 6) * 5 + Math.min(depth, 4), 35);
      inputs.amount((gapsFrom[y + 1] - gapsFrom[heights[x]]) / 10);
    }
  }
  if (shafts < NEAREST_HOLES) inputs.skip((NEAREST_HOLES - shafts) * 36);
  inputs.amount((height * WIDTH - gapsFrom[0]) / 60);
  inputs.amount(edges / 20);
  inputs.amount(overhangs / 2);
  inputs.amount((holes - buried) / 2);
  inputs.amount(buried / 5);
  inputs.amount(shafts / 2);
}

/** Returns the depth of the well, which is the lowest column. */
function describeSurface({ rows }: Stack, inputs: Inputs): number {
  let well = 0;
  for (let x = 1; x < WIDTH; x++) if (heights[x] < heights[well]) well = x;
  const floor = heights[well];
  let depth = 0;
  while ((rows[floor + depth] | (1 << well)) === FULL) depth++;
  inputs.oneOf(WIDTH - 1 - countBits(rows[floor + depth]), 7);
  inputs.oneOf(WIDTH - 1 - countBits(rows[floor + depth + 1]), 9);
  inputs.amount(depth / 4);
  inputs.amount(floor / 5);

  // A stack is as good as its mirror image, so only those with the well on the left are learned.
  if (well >= WIDTH / 2) {
    heights.reverse();
    well = WIDTH - 1 - well;
  }
  inputs.oneOf(well * 5 + Math.min(depth, 4), 25);
  inputs.oneOf(well === 0 ? 7 : stepAt(well + 1, well - 1), 8);
  for (let x = 1; x < WIDTH - 1; x++) inputs.oneOf(stepAt(x, x - 1) * 7 + stepAt(x + 1, x), 49);
  let [bumps, cliffs] = [0, 0];
  for (let x = 0, before = -1; x < WIDTH; x++) {
    if (x === well) continue;
    const bump = before < 0 ? 0 : Math.abs(heights[x] - before);
    bumps += bump;
    cliffs += Math.max(bump - 3, 0);
    before = heights[x];
  }
  inputs.amount(bumps / 10);
  inputs.amount(cliffs / 4);
  return depth;
}

/** From 0, for three or more down, to 6. */
const stepAt = (x: number, from: number): number => Math.max(Math.min(heights[x] - heights[from], 3), -3) + 3;
