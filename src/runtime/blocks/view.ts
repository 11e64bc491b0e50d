import { Color } from '../../components/cell';
import { Piece } from '../../components/piece';
import { Progress } from '../../components/progress';
import { LastLock } from '../../components/records';
import { Hold, Pieces, Queue } from '../../components/resources';
import { hexDigest32 } from '../../engine/digest';
import type { Status, World } from '../../engine/world';
import { cellAt, gridOf } from '../../entities/grid-index';
import { poseOf } from '../../entities/piece';
import { dropDistance, squaresOf, stackHeight, type Grid } from '../../geometry/grid';
import type { Pose } from '../../geometry/pose';
import type { Spin } from '../../geometry/spins';

/** `[x, y]`: x from the left, y up from the floor. */
export type Cell = readonly [x: number, y: number];

export interface PieceView {
  readonly piece: string;
  /** 0 spawn, 1 right, 2 half, 3 left. */
  readonly rotation: number;
  readonly cells: readonly Cell[];
}

/** The state of a game as plain data. */
export interface GameView {
  status: Status;
  timeMs: number;
  score: number;
  lines: number;
  level: number;
  /** The locked cells, top row first, without empty rows on top. */
  board: string[];
  active: PieceView | null;
  /** Where the falling piece would land. Empty when there is none. */
  ghost: Cell[];
  hold: string | null;
  /** The coming pieces that the player may see. */
  next: string[];
  lastLock: { lines: number; spin: Spin } | null;
}

export function viewOf(world: World): GameView {
  const { status, timeMs } = world.clock;
  const { score, lines, level } = world.get(Progress);
  const { pieces, previews } = world.get(Queue);
  const lastLock = world.get(LastLock);
  const [grid, piece] = [gridOf(world), world.all(Piece).at(0)];
  const pose = piece === undefined ? null : poseOf(world, piece);
  return {
    status,
    timeMs,
    score,
    lines,
    level,
    board: boardOf(world),
    active: pose && {
      piece: world.get(Pieces).letters[pose.kind],
      rotation: pose.rotation,
      cells: cellsOfPose(grid, pose),
    },
    ghost: pose ? cellsOfPose(grid, { ...pose, y: pose.y - dropDistance(grid, pose) }) : [],
    hold: world.get(Hold).piece,
    next: Array.from(pieces.slice(0, previews)),
    lastLock: lastLock.happened ? { lines: lastLock.lines, spin: lastLock.spin } : null,
  };
}

/** Lowest first, and then from the left. */
export function cellsOfPose(grid: Grid, pose: Pose): Cell[] {
  return squaresOf(grid, pose)
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .map(({ x, y }) => [x, y]);
}

function boardOf(world: World): string[] {
  const grid = gridOf(world);
  const { kind } = world.store(Color);
  const rows: string[] = [];
  for (let y = stackHeight(grid) - 1; y >= 0; y--) {
    let row = '';
    for (let x = 0; x < grid.width; x++) {
      const cell = cellAt(world, x, y);
      row += cell === null ? '.' : world.get(Pieces).letters[kind[cell]];
    }
    rows.push(row);
  }
  return rows;
}

/**
 * The checksum of what a player can see, as replays of version 1 have it. Unlike the world's hash, it stays the same
 * when systems or components are refactored. It must never change: another checksum needs another version.
 */
export function viewHash({ status, timeMs, score, lines, level, board, active, hold, next }: GameView): string {
  const piece = active && [active.piece, active.rotation, active.cells];
  return hexDigest32(JSON.stringify([status, timeMs, score, lines, level, board, piece, hold, next]));
}
