import { Active, Color, Position } from '../components/cell';
import { Fall, LastMove, LockTimer, Piece } from '../components/piece';
import type { Entity } from '../engine/component';
import type { World } from '../engine/world';
import { squaresOf, type Pose } from '../rules/pose';
import { lowestRow } from '../rules/shapes';
import { joinStack } from './grid-index';

/** Makes the falling piece and its cells. The caller sees to it that the pose fits and no other piece is falling. */
export function createPiece(world: World, pose: Pose): Entity {
  const { kind, rotation, x, y } = pose;
  const squares = squaresOf(pose);
  const piece = world.create();
  world.add(piece, Piece, { kind, rotation, spawnedAtMs: world.clock.timeMs });
  world.add(piece, Position, { x, y });
  world.add(piece, Color, { kind });
  world.add(piece, LastMove);
  world.add(piece, Fall);
  world.add(piece, LockTimer, { lowestRow: lowestRow(squares) });
  for (let part = 0; part < squares.length; part++) {
    const cell = world.create();
    world.add(cell, Position, squares[part]);
    world.add(cell, Color, { kind });
    world.add(cell, Active, { part });
  }
  return piece;
}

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
