import { isFilled, poseFits, squaresOf, type Grid } from './grid';
import { moved, type Pose } from './pose';
import { usualKindOf } from './shapes';

export type Spin = 'none' | 'mini' | 'full';

const T = usualKindOf('T');
const LAST_KICK = 4;

/** Judges a piece where it locked. `quarterTurns` is 0 if its last movement was not a turn. */
export function judgeSpin(grid: Grid, pose: Pose, quarterTurns: number, kick: number): Spin {
  if (pose.kind !== T || quarterTurns === 0) return 'none';
  const squares = squaresOf(grid, pose);
  const sum = (axis: 'x' | 'y'): number => squares.reduce((total, square) => total + square[axis], 0);
  // The mean of a T's squares lies a quarter of a square from its centre, towards the stem.
  const [x, y] = [Math.round(sum('x') / 4), Math.round(sum('y') / 4)];
  const stem = { x: sum('x') - 4 * x, y: sum('y') - 4 * y };
  const filledCorners = (side: 1 | -1): number =>
    [1, -1].filter((across) => isFilled(grid, x + side * stem.x + across * stem.y, y + side * stem.y + across * stem.x))
      .length;

  const besideStem = filledCorners(1);
  if (besideStem + filledCorners(-1) < 3) return 'none';
  const isPromoted = quarterTurns !== 2 && kick === LAST_KICK && pose.rotation % 2 === 1;
  return besideStem === 2 || isPromoted ? 'full' : 'mini';
}

/** With all-piece spins, a piece that was turned into a place which it can't slide out of makes at least a mini. */
export function judgeAnySpin(grid: Grid, pose: Pose, quarterTurns: number, kick: number): Spin {
  const spin = judgeSpin(grid, pose, quarterTurns, kick);
  if (spin !== 'none' || quarterTurns === 0) return spin;
  const canSlide = [moved(pose, -1, 0), moved(pose, 1, 0), moved(pose, 0, 1)].some((to) => poseFits(grid, to));
  return canSlide ? 'none' : 'mini';
}
