/** By the number of lines cleared at once. Only a pentomino or a mod can clear more than four. */
const LINE_POINTS = [0, 100, 300, 500, 800];
const POINTS_PER_FURTHER_LINE = 400;

export function linePoints(lines: number): number {
  return LINE_POINTS[Math.min(lines, 4)] + Math.max(lines - 4, 0) * POINTS_PER_FURTHER_LINE;
}
