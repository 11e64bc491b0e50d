import { dropDistance, fits, landingRow, MAX_ROWS, MAX_WIDTH, stackHeight, type Grid, type Kicks } from './grid';
import { moved, type Pose } from './pose';
import { MAX_SIDE } from './shapes';
import { findTurn } from './turns';

/** One press of a key. `far-left` and `far-right` hold it until the piece stops. */
export type Stroke = 'left' | 'right' | 'far-left' | 'far-right' | 'rotate-cw' | 'rotate-ccw' | 'rotate-180';

interface Movement {
  readonly halfTurns: boolean;
  /** Whether the piece falls as far as it can after every step, as it does at the fastest levels. */
  readonly sinks: boolean;
}

const STROKES = [
  { name: 'far-left', way: -1, steps: MAX_WIDTH, quarters: 0 },
  { name: 'far-right', way: 1, steps: MAX_WIDTH, quarters: 0 },
  { name: 'left', way: -1, steps: 1, quarters: 0 },
  { name: 'right', way: 1, steps: 1, quarters: 0 },
  { name: 'rotate-cw', way: 0, steps: 0, quarters: 1 },
  { name: 'rotate-ccw', way: 0, steps: 0, quarters: 3 },
  { name: 'rotate-180', way: 0, steps: 0, quarters: 2 },
] as const;

const TURNING = STROKES.filter(({ quarters }) => quarters !== 0);
const STROKE_NAMES = STROKES.map(({ name }) => name);

/** A pose, and the last of the strokes that lead to it. */
interface Route {
  readonly pose: Pose;
  readonly length: number;
  readonly last: { readonly stroke: Stroke; readonly before: Route } | null;
}

const landed = (grid: Grid, pose: Pose): Pose => moved(pose, 0, -dropDistance(grid, pose));
const strokesOf = ({ last }: Route): Stroke[] => (last ? [...strokesOf(last.before), last.stroke] : []);

function after(grid: Grid, from: Pose, { way, steps, quarters }: (typeof STROKES)[number], movement: Movement): Pose {
  if (quarters !== 0) {
    const turn = (quarters !== 2 || movement.halfTurns) && findTurn(grid, from, quarters);
    return !turn ? from : movement.sinks ? landed(grid, turn.pose) : turn.pose;
  }
  const outline = grid.shapes[from.kind].outlines[from.rotation];
  let { x, y } = from;
  for (let step = 0; step < steps && fits(grid, outline, x + way, y); step++) {
    x += way;
    if (movement.sinks) y = landingRow(grid, outline, x, y);
  }
  return moved(from, x - from.x, y - from.y);
}

/** Whether a hard drop from here ends on the target's squares, whichever way up that has them. */
function dropsOnto(grid: Grid, pose: Pose, target: Pose): boolean {
  const { outlines } = grid.shapes[pose.kind];
  const here = outlines[pose.rotation];
  const there = outlines[target.rotation];
  if (here.key !== there.key || pose.x + here.left !== target.x + there.left) return false;
  return pose.y - dropDistance(grid, pose) + here.bottom === target.y + there.bottom;
}

/** `lowestRow` is the lowest that a piece got to on the way. */
type Found = { strokes: readonly Stroke[] | null; lowestRow: number };

/** Breadth first. */
function search(grid: Grid, from: Pose, target: Pose, movement: Movement, most: number): Found {
  const routes: Route[] = [{ pose: movement.sinks ? landed(grid, from) : from, length: 0, last: null }];
  let lowestRow = bottomOf(grid, from);
  if (dropsOnto(grid, routes[0].pose, target)) return { strokes: [], lowestRow };
  const seen: number[] = [];
  const { outlines } = grid.shapes[from.kind];
  // A loop over a list also visits what is added on the way.
  for (const before of routes) {
    if (before.length >= most) break;
    // A last stroke can be a shift only if the piece is the right way up.
    const mustTurn = before.length + 1 === most && outlines[before.pose.rotation].key !== outlines[target.rotation].key;
    for (const stroke of mustTurn ? TURNING : STROKES) {
      const pose = after(grid, before.pose, stroke, movement);
      const key = (pose.y * 256 + pose.x) * 4 + pose.rotation;
      if (seen.includes(key)) continue;
      lowestRow = Math.min(lowestRow, bottomOf(grid, pose));
      const route = { pose, length: before.length + 1, last: { stroke: stroke.name, before } };
      if (dropsOnto(grid, pose, target)) return { strokes: strokesOf(route), lowestRow };
      if (route.length === most) continue;
      seen.push(key);
      routes.push(route);
    }
  }
  return { strokes: null, lowestRow };
}

const bottomOf = (grid: Grid, { kind, rotation, y }: Pose): number => y + grid.shapes[kind].outlines[rotation].bottom;

/** The routes in an empty well, for each table of pieces, by kind. They follow from the key alone, so games share them. */
const openRoutes = new WeakMap<Grid['shapes'], Map<number, Found>[]>();
const NO_ROWS = new Int32Array((MAX_ROWS * MAX_WIDTH) / 32);

function openRoute(grid: Grid, from: Pose, target: Pose, movement: Movement): Found {
  const start = (from.rotation * 256 + from.x + MAX_SIDE) * 256 + from.y + MAX_SIDE;
  const end = (start * 4 + target.rotation) * 256 + target.x + MAX_SIDE;
  const key = ((end * 256 + grid.width) * 256 + grid.rowCount) * 2 + Number(movement.halfTurns);
  let byKind = openRoutes.get(grid.shapes);
  if (!byKind) openRoutes.set(grid.shapes, (byKind = []));
  const known = (byKind[from.kind] ??= new Map<number, Found>());
  let route = known.get(key);
  if (!route) known.set(key, (route = searchEmpty(grid, from, target, movement)));
  return route;
}

/** Its `lowestRow` also covers the squares that the kicks looked at. */
function searchEmpty(grid: Grid, from: Pose, target: Pose, movement: Movement): Found {
  let lowestSeen = Infinity;
  const kicks: Kicks = (turn) =>
    grid.kicks({ ...turn, isFilled: (x, y) => ((lowestSeen = Math.min(lowestSeen, y)), turn.isFilled(x, y)) });
  const empty = { ...grid, rows: NO_ROWS, kicks };
  const { strokes, lowestRow } = search(empty, from, landed(empty, { ...target, y: from.y }), movement, Infinity);
  return { strokes, lowestRow: Math.min(lowestRow, lowestSeen) };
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
): readonly Stroke[] | null {
  const open = movement.sinks ? null : openRoute(grid, from, target, movement);
  const height = stackHeight(grid);
  if (!open || height > open.lowestRow) return search(grid, from, target, movement, most).strokes;
  // The stack is not in the way of any stroke, and only decides where the drop ends.
  const isPlainDrop = dropsOnto(grid, moved(target, 0, height - bottomOf(grid, target)), target);
  return open.strokes && open.strokes.length <= Math.max(most, 0) && isPlainDrop ? open.strokes : null;
}

/** Whether some strokes, and then a hard drop, put a piece on the same squares as `target`. */
export function leadTo(grid: Grid, from: Pose, target: Pose, movement: Movement, strokes: readonly Stroke[]): boolean {
  let pose = movement.sinks ? landed(grid, from) : from;
  for (const stroke of strokes) pose = after(grid, pose, STROKES[STROKE_NAMES.indexOf(stroke)], movement);
  return dropsOnto(grid, pose, target);
}
