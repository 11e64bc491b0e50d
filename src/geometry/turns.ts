import { fits, isFilled, squaresOf, type Grid, type QuarterTurns } from './grid';
import type { Pose } from './pose';

interface FoundTurn {
  readonly pose: Pose;
  /** Which offset fitted: 0 the first, which is usually no kick, and so on. */
  readonly kick: number;
}

/** Where a turn puts a piece, or null if it fits nowhere. */
export function findTurn(grid: Grid, pose: Pose, quarterTurns: QuarterTurns): FoundTurn | null {
  const { kind, rotation: from, x, y } = pose;
  const to = (from + quarterTurns) % 4;
  const { letter, box, outlines } = grid.shapes[kind];
  const offsets = grid.kicks({
    letter,
    from,
    to,
    squares: () => squaresOf(grid, { kind, rotation: to, x, y }),
    middle: x + (box - 1) / 2,
    isFilled: (column, row) => isFilled(grid, column, row),
  });
  for (let kick = 0; kick < offsets.length; kick++) {
    const left = x + offsets[kick][0];
    const bottom = y + offsets[kick][1];
    if (fits(grid, outlines[to], left, bottom)) return { pose: { kind, rotation: to, x: left, y: bottom }, kick };
  }
  return null;
}
