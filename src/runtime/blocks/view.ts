import { Position } from '../../components/cell';
import { Progress } from '../../components/progress';
import { LastLock } from '../../components/records';
import { Hold, Well } from '../../components/resources';
import type { Entity } from '../../engine/component';
import { hexDigest32 } from '../../engine/digest';
import type { Status, World } from '../../engine/world';
import { colorOf } from '../../entities/cell';
import { cellAt, gridOf } from '../../entities/grid-index';
import { dropDistanceOf } from '../../entities/movement';
import { cellsOf, letterOf, ownPieces, poseOf } from '../../entities/piece';
import { previewsOf } from '../../entities/queue';
import { squaresOf, stackHeight, type Grid } from '../../geometry/grid';
import type { Pose } from '../../geometry/pose';
import type { Spin } from '../../geometry/spins';

/** `[x, y]`: x from the left, y up from the floor. */
export type Cell = readonly [x: number, y: number];

export interface PieceView {
  readonly piece: string;
  /** 0 spawn, 1 right, 2 half, 3 left. */
  readonly rotation: number;
  readonly cells: readonly Cell[];
  /** In a well that has colours, the letter of each of those cells. */
  readonly colors?: string;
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
  /** The same of each player. */
  actives: (PieceView | null)[];
  /** Where the falling piece would land. Empty when there is none. */
  ghost: Cell[];
  hold: string | null;
  /** The coming pieces that the player may see. */
  next: string[];
  lastLock: { lines: number; spin: Spin } | null;
}

export function viewOf(world: World, player = world.player): GameView {
  const { status, timeMs } = world.clock;
  const { score, lines, level } = world.get(Progress);
  const lastLock = world.get(LastLock);
  const players = world.eachPlayer(() => ({ piece: ownPieces(world).at(0), next: previewsOf(world) }));
  const actives = players.map(({ piece }) => (piece === undefined ? null : pieceViewOf(world, piece)));
  const { piece, next } = players[world.checkPlayer(player)];
  const rows = piece === undefined ? 0 : dropDistanceOf(world, piece);
  return {
    status,
    timeMs,
    score,
    lines,
    level,
    board: boardOf(world),
    active: actives[player],
    actives,
    ghost: actives[player]?.cells.map(([x, y]) => [x, y - rows]) ?? [],
    hold: world.get(Hold, player).piece,
    next,
    lastLock: lastLock.happened ? { lines: lastLock.lines, spin: lastLock.spin } : null,
  };
}

export function pieceViewOf(world: World, piece: Entity): PieceView {
  const [pose, { x, y }] = [poseOf(world, piece), world.store(Position)];
  const view = { piece: letterOf(world, piece), rotation: pose.rotation, cells: cellsOfPose(gridOf(world), pose) };
  if (!world.get(Well).colors) return view;
  const cells = cellsOf(world, piece).toSorted((a, b) => y[a] - y[b] || x[a] - x[b]);
  return { ...view, colors: cells.map((cell) => colorOf(world, cell)).join('') };
}

/** Lowest first, and then from the left. */
export function cellsOfPose(grid: Grid, pose: Pose): Cell[] {
  return squaresOf(grid, pose)
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .map(({ x, y }) => [x, y]);
}

function boardOf(world: World): string[] {
  const grid = gridOf(world);

  const rows: string[] = [];
  for (let y = stackHeight(grid) - 1; y >= 0; y--) {
    let row = '';
    for (let x = 0; x < grid.width; x++) {
      const cell = cellAt(world, x, y);
      row += cell === null ? '.' : colorOf(world, cell);
    }
    rows.push(row);
  }
  return rows;
}

/**
 * The checksum of what each player can see, as replays of version 1 have it. Unlike the world's hash, it stays the same
 * when systems or components are refactored. It must never change: another checksum needs another version.
 */
export function viewHash(views: readonly GameView[]): string {
  const [{ status, timeMs, score, lines, level, board }] = views;
  const own = views.flatMap(({ active, hold, next }) => [
    active && [active.piece, active.rotation, active.cells],
    hold,
    next,
  ]);
  return hexDigest32(JSON.stringify([status, timeMs, score, lines, level, board, ...own]));
}
