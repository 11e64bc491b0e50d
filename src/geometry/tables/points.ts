import type { Spin } from '../spins';

/** By the number of lines cleared at once. */
const CLEAR_POINTS: Record<Spin, readonly number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
/** Only a pentomino or a mod can go past the end of a table. */
const POINTS_PER_FURTHER_LINE = 400;

const PERFECT_CLEAR_POINTS = [0, 800, 1200, 1800, 2000];
const BACK_TO_BACK_PERFECT_QUAD_POINTS = 3200;

export const QUAD = 4;

export function clearPoints(lines: number, spin: Spin = 'none'): number {
  const listed = Math.min(lines, CLEAR_POINTS[spin].length - 1);
  return CLEAR_POINTS[spin][listed] + (lines - listed) * POINTS_PER_FURTHER_LINE;
}

export function perfectClearPoints(lines: number, isBackToBack: boolean): number {
  return lines >= QUAD && isBackToBack ? BACK_TO_BACK_PERFECT_QUAD_POINTS : PERFECT_CLEAR_POINTS[Math.min(lines, QUAD)];
}
