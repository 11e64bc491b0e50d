import { isFilled, type Grid } from './grid';
import type { Pose } from './pose';
import { kindOf } from './shapes';

export type Spin = 'none' | 'mini' | 'full';

const T = kindOf('T');
const LAST_KICK = 4;

/** The corners of a T's box, clockwise from the top left. In rotation n, the stem lies between corners n and n + 1. */
const CORNERS = [
  [0, 2],
  [2, 2],
  [2, 0],
  [0, 0],
];

/** Judges a piece where it locked. `quarterTurns` is 0 if its last movement was not a turn. */
export function judgeSpin(grid: Grid, pose: Pose, quarterTurns: number, kick: number): Spin {
  if (pose.kind !== T || quarterTurns === 0) return 'none';
  const filled = CORNERS.map(([x, y]) => isFilled(grid, pose.x + x, pose.y + y));
  if (filled.filter(Boolean).length < 3) return 'none';
  const stemIsFlanked = filled[pose.rotation] && filled[(pose.rotation + 1) % 4];
  const isPromoted = quarterTurns !== 2 && kick === LAST_KICK && pose.rotation % 2 === 1;
  return stemIsFlanked || isPromoted ? 'full' : 'mini';
}
