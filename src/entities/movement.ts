import { Active, Position } from '../components/cell';
import { Dropped, LastMove, Piece } from '../components/piece';
import { Pieces } from '../components/resources';
import type { Entity } from '../engine/component';
import { refusal } from '../engine/params';
import type { World } from '../engine/world';
import { dropDistance, fits, type QuarterTurns } from '../geometry/grid';
import type { Pose } from '../geometry/pose';
import { findTurn } from '../geometry/turns';
import { gridOf } from './grid-index';
import { cellsOf, obstaclesOf, outlineOf, poseOf, removePiece } from './piece';

/** The row of the piece's lowest cell. */
export const bottomRowOf = (world: World, piece: Entity): number =>
  world.store(Position).y[piece] + outlineOf(world, piece).bottom;

function fitsAt(world: World, piece: Entity, dx: number, dy: number, grid = obstaclesOf(world, piece)): boolean {
  const { x, y } = world.store(Position);
  return fits(grid, outlineOf(world, piece), x[piece] + dx, y[piece] + dy);
}

/** Moves the piece's box, and puts its cells where its rotation has them. */
function moveBy(world: World, piece: Entity, dx: number, dy: number): void {
  if (!world.has(piece, Piece)) throw new Error(`Entity ${piece} is not the falling piece; move cells with moveCells.`);
  const { x, y } = world.store(Position);
  const { part } = world.store(Active);
  const { kind, rotation } = world.store(Piece);
  const form = world.get(Pieces).shapes[kind[piece]].forms[rotation[piece]];
  x[piece] += dx;
  y[piece] += dy;
  for (const cell of cellsOf(world, piece)) {
    x[cell] = x[piece] + form[part[cell]].x;
    y[cell] = y[piece] + form[part[cell]].y;
  }
  setLastMove(world, piece, 0, 0);
}

/** Puts the piece somewhere at once, as if a turn with that kick had brought it there, or none. */
export function putPiece(world: World, piece: Entity, { rotation, x, y }: Pose, kick: number | null): void {
  world.store(Piece).rotation[piece] = rotation;
  moveBy(world, piece, x - world.store(Position).x[piece], y - world.store(Position).y[piece]);
  if (kick !== null) setLastMove(world, piece, 1, kick);
}

function setLastMove(world: World, piece: Entity, quarterTurns: number, kick: number): void {
  const lastMove = world.store(LastMove);
  lastMove.quarterTurns[piece] = quarterTurns;
  lastMove.kick[piece] = kick;
}

/** On the floor or the stack. Another falling piece only holds it up. */
export function isResting(world: World, piece: Entity): boolean {
  return !fitsAt(world, piece, 0, -1, gridOf(world));
}

export function canShift(world: World, piece: Entity, direction: -1 | 1): boolean {
  return fitsAt(world, piece, direction, 0) && !world.has(piece, Dropped);
}

/** Moves the piece left (−1) or right (1) by so many columns, or as far as there is room. It returns whether it moved. */
export function tryShift(world: World, piece: Entity, direction: -1 | 1, columns = 1): boolean {
  if (Math.abs(direction) !== 1) throw refusal("A shift's direction", '-1 or 1', direction);
  let done = 0;
  for (; done < columns && canShift(world, piece, direction); done++) moveBy(world, piece, direction, 0);
  return done > 0;
}

/** Moves the piece one row down, if there is room. */
export function tryFall(world: World, piece: Entity): boolean {
  if (!fitsAt(world, piece, 0, -1)) return false;
  moveBy(world, piece, 0, -1);
  return true;
}

/** Turns the piece, with a kick where it needs one, if there is room. */
export function tryTurn(world: World, piece: Entity, quarterTurns: QuarterTurns): boolean {
  if (![1, 2, 3].includes(quarterTurns)) throw refusal('A turn', '1, 2 or 3 quarters clockwise', quarterTurns);
  const from = poseOf(world, piece);
  const turn = findTurn(obstaclesOf(world, piece), from, quarterTurns);
  if (!turn || world.has(piece, Dropped)) return false;
  world.store(Piece).rotation[piece] = turn.pose.rotation;
  moveBy(world, piece, turn.pose.x - from.x, turn.pose.y - from.y);
  setLastMove(world, piece, quarterTurns, turn.kick);
  return true;
}

export const dropDistanceOf = (world: World, piece: Entity): number =>
  dropDistance(obstaclesOf(world, piece), poseOf(world, piece));

/** Moves the piece down as far as it goes, and returns the rows that it fell. */
export function dropToRest(world: World, piece: Entity): number {
  const rows = dropDistanceOf(world, piece);
  if (rows > 0) moveBy(world, piece, 0, -rows);
  return rows;
}

/** Lifts the piece out of cells that were put in its way. With no room below the ceiling, it is crushed. */
export function liftClear(world: World, piece: Entity): void {
  const grid = obstaclesOf(world, piece);
  let rows = 0;
  while (rows < grid.rowCount && !fitsAt(world, piece, 0, rows, grid)) rows++;
  if (rows === grid.rowCount) removePiece(world, piece);
  else if (rows > 0) moveBy(world, piece, 0, rows);
}
