import { Supply } from '../components/progress';
import { Pieces, Queue, Well } from '../components/resources';
import type { Entity } from '../engine/component';
import type { Random } from '../engine/random';
import { World } from '../engine/world';
import { squaresOf } from '../geometry/grid';
import { drawQueue, isPattern, readPattern } from '../pieces/pattern';
import { inFullColor, isPieceOf, piecesIn } from '../pieces/piece-table';
import { gridOf } from './grid-index';
import { tryFall } from './movement';
import { createPiece, isRoomFor, ownPieces, poseOf, removePiece, spawnPoseOf } from './piece';

/** Puts some pieces, or a queue of a pattern, in place of the next ones. With `swapsFalling`, the first replaces the falling piece. */
export function setNextPieces(world: World, pieces: string, random: Random, swapsFalling = false): void {
  const [queue, table, well] = [world.get(Queue), world.get(Pieces), world.get(Well)];
  const letters = isPattern(pieces) ? drawQueue(readPattern(pieces, well.pieces), random) : pieces;
  const fitting = piecesIn(table, inFullColor(letters, well)).filter((letter) => isPieceOf(table, letter, well.width));
  const first = swapsFalling && fitting.length > 0 ? ownPieces(world).at(0) : undefined;
  if (first !== undefined && swapPiece(world, first, fitting[0])) fitting.shift();
  // A level's supply must not grow.
  const room = world.get(Supply).left === null ? Infinity : queue.pieces.length / table.nameLength;
  const replacing = fitting.slice(0, room).join('');
  queue.pieces = replacing + queue.pieces.slice(replacing.length);
}

/** Returns whether there was room for the other piece. */
function swapPiece(world: World, piece: Entity, letter: string): boolean {
  // It comes in as the one that it replaces did.
  const isInside = squaresOf(gridOf(world), poseOf(world, piece)).every(({ y }) => y < world.get(Well).height);
  const pose = spawnPoseOf(world, letter, isInside ? 'inside' : 'above');
  if (!isRoomFor(world, pose)) return false;
  removePiece(world, piece);
  const other = createPiece(world, pose);
  if (!isInside) tryFall(world, other);
  return true;
}
