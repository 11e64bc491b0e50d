import { dropDistance, poseFits, type Grid } from './grid';
import { findTurn, type QuarterTurns, type RotationSystem } from './kicks';
import { squaresOf, type Pose } from './pose';

/** One press of a key. `far-left` and `far-right` hold it until the piece stops. */
export type Stroke = 'left' | 'right' | 'far-left' | 'far-right' | 'rotate-cw' | 'rotate-ccw' | 'rotate-180';

export interface Movement {
  readonly rotation: RotationSystem;
  readonly halfTurns: boolean;
  /** Whether the piece falls as far as it can after every step, as it does at the fastest levels. */
  readonly sinks: boolean;
}

const STROKES: readonly Stroke[] = ['far-left', 'far-right', 'left', 'right', 'rotate-cw', 'rotate-ccw', 'rotate-180'];
const QUARTERS: Partial<Record<Stroke, QuarterTurns>> = { 'rotate-cw': 1, 'rotate-180': 2, 'rotate-ccw': 3 };

const landed = (grid: Grid, pose: Pose): Pose => ({ ...pose, y: pose.y - dropDistance(grid, pose) });

function after(grid: Grid, from: Pose, stroke: Stroke, { rotation, halfTurns, sinks }: Movement): Pose {
  const settled = (pose: Pose): Pose => (sinks ? landed(grid, pose) : pose);
  const quarters = QUARTERS[stroke];
  if (quarters === 2 && !halfTurns) return from;
  if (quarters) return settled(findTurn(grid, from, quarters, rotation)?.pose ?? from);

  let pose = from;
  do {
    const next = { ...pose, x: pose.x + (stroke.endsWith('left') ? -1 : 1) };
    if (!poseFits(grid, next)) break;
    pose = settled(next);
  } while (stroke.startsWith('far'));
  return pose;
}

/**
 * The fewest strokes after which a hard drop puts a piece on the same squares as `target`, on this stack and with these
 * kicks. Null if it can't be done in `most`, as a tuck never can.
 */
export function shortestStrokes(
  grid: Grid,
  from: Pose,
  target: Pose,
  movement: Movement,
  most: number,
): Stroke[] | null {
  const wanted = squaresOf(target);
  const isThere = (pose: Pose): boolean =>
    squaresOf(pose).every(({ x }) => wanted.some((square) => square.x === x)) &&
    squaresOf(landed(grid, pose)).every(({ x, y }) => wanted.some((square) => square.x === x && square.y === y));

  const seen = new Set<number>();
  const routes = [{ pose: movement.sinks ? landed(grid, from) : from, strokes: [] as Stroke[] }];
  // A loop over a list also visits what is added on the way, so this goes breadth first.
  for (const { pose, strokes } of routes) {
    if (isThere(pose)) return strokes;
    if (strokes.length >= most) continue;
    for (const stroke of STROKES) {
      const next = after(grid, pose, stroke, movement);
      const key = (next.y * 64 + next.x) * 4 + next.rotation;
      if (next !== pose && !seen.has(key)) routes.push({ pose: next, strokes: [...strokes, stroke] });
      seen.add(key);
    }
  }
  return null;
}
