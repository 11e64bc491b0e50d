import { Active, Color, Position } from '../components/cell';
import { Handling } from '../components/handling';
import { Fall, LastMove, LockTimer, Piece } from '../components/piece';
import { Pieces, Well } from '../components/resources';
import type { Entity } from '../engine/component';
import { lastHeld } from '../engine/input-buffer';
import type { World } from '../engine/world';
import { kindIn } from '../pieces/piece-table';
import { TURNS } from '../rules/actions';
import { poseFits } from '../rules/grid';
import { spawnPose, type Entrance, type Pose } from '../rules/pose';
import { gridOf, joinStack } from './grid-index';

/** An entity with a place and a colour. Writing the fields is several times as fast as handing them to `add`. */
export function createAt(world: World, x: number, y: number, kind: number): Entity {
  const entity = world.create();
  world.add(entity, Position);
  world.add(entity, Color);
  world.store(Position).x[entity] = x;
  world.store(Position).y[entity] = y;
  world.store(Color).kind[entity] = kind;
  return entity;
}

/** Makes the falling piece and its cells. The caller sees to it that it is inside the well, and no other piece is falling. */
export function createPiece(world: World, pose: Pose): Entity {
  const { kind, rotation } = pose;
  const { forms, outlines } = world.get(Pieces).shapes[kind];
  const piece = createAt(world, pose.x, pose.y, kind);
  world.add(piece, Piece, { kind, rotation, spawnedAtMs: world.clock.timeMs });
  world.add(piece, LastMove);
  world.add(piece, Fall);
  world.add(piece, LockTimer);
  world.store(LockTimer).lowestRow[piece] = pose.y + outlines[rotation].bottom;
  forms[rotation].forEach(({ x, y }, part) => {
    const cell = createAt(world, pose.x + x, pose.y + y, kind);
    world.add(cell, Active);
    world.store(Active).part[cell] = part;
  });
  return piece;
}

const TURN_ACTIONS = Object.keys(TURNS) as (keyof typeof TURNS)[];

/** Where a piece comes in, by its letter. With the handling `keysAtSpawn`, a turn that is held has turned it, if that fits. */
export function spawnPoseOf(world: World, letter: string, entrance: Entrance = 'above'): Pose {
  const table = world.get(Pieces);
  const pose = spawnPose(table.shapes, kindIn(table, letter), world.get(Well), entrance);
  const held = world.get(Handling).keysAtSpawn && lastHeld(world, TURN_ACTIONS);
  const turned = held && { ...pose, rotation: TURNS[held] };
  return turned && isRoomFor(world, turned) ? turned : pose;
}

/** Whether a piece can be there: inside the well, and on no locked cell. */
export const isRoomFor = (world: World, pose: Pose): boolean => poseFits(gridOf(world), pose);

export const letterOf = (world: World, piece: Entity): string =>
  world.get(Pieces).letters[world.store(Piece).kind[piece]];

export function poseOf(world: World, piece: Entity): Pose {
  const { kind, rotation } = world.store(Piece);
  const { x, y } = world.store(Position);
  return { kind: kind[piece], rotation: rotation[piece], x: x[piece], y: y[piece] };
}

/** The piece ends, and its cells join the stack. */
export function lockPiece(world: World, piece: Entity): void {
  for (const cell of world.all(Active)) {
    world.remove(cell, Active);
    joinStack(world, cell);
  }
  world.destroy(piece);
}

/** The piece ends, and its cells go with it. */
export function removePiece(world: World, piece: Entity): void {
  for (const cell of world.all(Active)) world.destroy(cell);
  world.destroy(piece);
}
