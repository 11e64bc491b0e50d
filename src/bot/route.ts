import { dropDistance, poseFits, type Grid } from '../geometry/grid';
import { moved, type Pose } from '../geometry/pose';
import { judgeAnySpin, type Spin } from '../geometry/spins';
import { TURNS } from '../geometry/tables/actions';
import { findTurn } from '../geometry/turns';
import { entryPose, kindAfterHold, type Mobility, type Move, type Situation, type LastTurn } from './situation';

/** One key. `soft-drop` is tapped once for each of its `rows`. */
export interface RouteStep {
  readonly action: 'left' | 'right' | 'soft-drop' | keyof typeof TURNS;
  readonly rows: number;
}

interface Stop {
  readonly pose: Pose;
  readonly step: RouteStep | null;
  readonly before: Stop | null;
}

const TURN_KEYS = Object.entries(TURNS) as [keyof typeof TURNS, 1 | 2 | 3][];
const WORTH: Record<Spin, number> = { none: 0, mini: 1, full: 2 };

/** Equal for poses of one piece that cover the same squares. A piece in colours goes by its turn and column, since such a stack may move. */
export function squaresKey({ shapes }: Pick<Grid, 'shapes'>, { kind, rotation, x, y }: Pose): number {
  const { outlines, cellKinds } = shapes[kind];
  const { key, left, bottom } = outlines[rotation];
  const turn = cellKinds?.some((each) => each !== cellKinds[0])
    ? rotation
    : outlines.findIndex((other) => other.key === key);
  return ((kind * 4 + turn) * 256 + (cellKinds ? 0 : y + bottom)) * 256 + x + left;
}

/** As far as one key takes it. */
export function shifted(grid: Grid, { stride = 1 }: Mobility, pose: Pose, dx: number): Pose {
  for (let left = stride; left > 0 && poseFits(grid, moved(pose, dx, 0)); left--) pose = moved(pose, dx, 0);
  return pose;
}

/**
 * The fewest keys after which a hard drop locks a piece on a move's squares, or null if there are none. The move's spin
 * is a wish: without keys that make it, those that come nearest are given.
 */
export function routeTo(
  grid: Grid,
  mobility: Mobility,
  from: Pose,
  { pose: target, spin }: Move,
  last?: LastTurn,
): RouteStep[] | null {
  if (!poseFits(grid, from)) return null;
  const wanted = squaresKey(grid, target);
  const stops: Stop[] = [];
  const seen = new Set<number>();
  const best = { stop: null as Stop | null, worth: -1 };

  const reach = (to: Pose, step: RouteStep | null, before: Stop | null, quarterTurns = 0, kick = 0): void => {
    const fall = dropDistance(grid, to);
    const stop = { pose: mobility.sinks ? moved(to, 0, -fall) : to, step, before };
    if (squaresKey(grid, moved(to, 0, -fall)) === wanted) {
      const worth = Math.min(fall === 0 ? WORTH[judgeAnySpin(grid, to, quarterTurns, kick)] : 0, WORTH[spin]);
      if (worth > best.worth) Object.assign(best, { stop, worth });
    }
    const key = (stop.pose.y * 256 + stop.pose.x + 16) * 4 + stop.pose.rotation;
    if (!seen.has(key)) stops.push(stop);
    seen.add(key);
  };

  reach(from, null, null, last?.quarterTurns, last?.kick);
  // The list grows as it is walked.
  for (const stop of stops) {
    if (best.worth === WORTH[spin]) break;
    const { pose } = stop;
    for (const [action, quarterTurns] of TURN_KEYS) {
      const turn = mobility.turns.includes(quarterTurns) && findTurn(grid, pose, quarterTurns);
      if (turn) reach(turn.pose, { action, rows: 0 }, stop, quarterTurns, turn.kick);
    }
    for (const [action, dx] of [['left', -1] as const, ['right', 1] as const])
      if (poseFits(grid, moved(pose, dx, 0))) reach(shifted(grid, mobility, pose, dx), { action, rows: 0 }, stop);
    if (!mobility.tucks || stop.step?.action === 'soft-drop') continue;
    for (let rows = dropDistance(grid, pose); rows > 0; rows--)
      reach(moved(pose, 0, -rows), { action: 'soft-drop', rows }, stop);
  }

  const steps: RouteStep[] = [];
  for (let stop = best.stop; stop?.step; stop = stop.before) steps.unshift(stop.step);
  return best.stop && steps;
}

/** The keys of a move, after its hold if it begins with one. Null if the piece can't be had, or can't get there. */
export function routeOfMove(grid: Grid, situation: Situation, move: Move): RouteStep[] | null {
  const [{ piece, well, mobility }, { kind }] = [situation, move.pose];
  if (!well.colors && !poseFits(grid, move.pose)) return null;
  if (kind === piece.kind) return routeTo(grid, mobility, piece, move, situation.turn);
  return kind === kindAfterHold(situation) ? routeTo(grid, mobility, entryPose(grid, well, kind), move) : null;
}

/** The places that turns, and then shifts one way, lead to. It is for a well or a stride that the search by rows can't take. */
export function dropsOf(grid: Grid, mobility: Mobility, from: Pose): Move[] {
  const turned = (pose: Pose): Pose[] =>
    mobility.turns.flatMap((quarterTurns) => findTurn(grid, pose, quarterTurns)?.pose ?? []);
  const moves = new Map<number, Move>();
  for (const start of [from, ...turned(from), ...turned(from).flatMap(turned)])
    for (const dx of [-1, 1])
      for (
        let [pose, last] = [start, null as Pose | null];
        pose !== last;
        [last, pose] = [pose, shifted(grid, mobility, pose, dx)]
      ) {
        const landed = moved(pose, 0, -dropDistance(grid, pose));
        if (!moves.has(squaresKey(grid, landed))) moves.set(squaresKey(grid, landed), { pose: landed, spin: 'none' });
      }
  return [...moves.values()];
}
