import { stackHeight } from '../geometry/grid';
import type { Pose } from '../geometry/pose';
import { type Shape } from '../geometry/shapes';
import { gridOfSituation, type Situation } from './situation';

/** A stack that the search changes in place. Its rows from `height` up are 0. */
export interface Stack {
  readonly rows: Int32Array;
  readonly width: number;
  height: number;
}

export function stackOf(situation: Situation): Stack {
  const grid = gridOfSituation(situation);
  return { rows: grid.rows, width: grid.width, height: stackHeight(grid) };
}

export function copyInto(stack: Stack, rows: ArrayLike<number>, height: number): void {
  for (let y = 0; y < height; y++) stack.rows[y] = rows[y];
  for (let y = height; y < stack.height; y++) stack.rows[y] = 0;
  stack.height = height;
}

/** Locks a piece, and returns how many rows that clears. */
export function lockInto(stack: Stack, { outlines }: Shape, { rotation, x, y }: Pose): number {
  const { left, bottom, top, rows } = outlines[rotation];
  for (let row = 0; row < rows.length; row++) stack.rows[y + bottom + row] |= rows[row] << (x + left);
  stack.height = Math.max(stack.height, y + top + 1);
  return clearFull(stack, y + bottom, y + top);
}

export function clearFull(stack: Stack, lowest: number, highest: number): number {
  const { rows, width } = stack;
  let lines = 0;
  for (let y = highest; y >= lowest; y--) {
    if (rows[y] !== (1 << width) - 1) continue;
    for (let above = y + 1; above < stack.height; above++) rows[above - 1] = rows[above];
    rows[--stack.height] = 0;
    lines++;
  }
  return lines;
}

/** How many rows have an empty square under a filled one. */
export function buriedRows({ rows, height }: Stack): number {
  let count = 0;
  for (let y = height - 1, covered = 0; y >= 0; covered |= rows[y--]) if (covered & ~rows[y]) count++;
  return count;
}
