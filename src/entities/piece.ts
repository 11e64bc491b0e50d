import { Active, Color, Position } from '../components/cell';
import { Handling } from '../components/handling';
import { Fall, LastMove, LockTimer, Piece } from '../components/piece';
import { Pieces, Well } from '../components/resources';
import type { Entity } from '../engine/component';
import { lastHeld } from '../engine/input-buffer';
import { refusal } from '../engine/params';
import { defineDerived } from '../engine/resource';
import type { World } from '../engine/world';
import { poseFits, squaresOf, wordOf, type Grid } from '../geometry/grid';
import { moved, spawnPose, type Entrance, type Pose } from '../geometry/pose';
import type { Outline, Square } from '../geometry/shapes';
import { TURNS } from '../geometry/tables/actions';
import { kindIn } from '../pieces/piece-table';
import { copyOfGrid, gridOf, joinStack } from './grid-index';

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

/** Makes a falling piece and its cells. Where another is falling, it comes in above that. */
export function createPiece(world: World, wanted: Pose, owner = world.player): Entity {
  const pose = clearOfPieces(world, wanted);
  const { kind, rotation } = pose;
  const { forms, outlines, cellKinds } = world.get(Pieces).shapes[kind];
  world.checkPlayer(owner);
  const pieces = world.store(Piece);
  const cells = world.store(Active);
  let number = 0;
  while (world.all(Piece).some((other) => pieces.number[other] === number)) number++;
  const piece = createAt(world, pose.x, pose.y, cellKinds?.[0] ?? kind);
  world.add(piece, Piece);
  pieces.kind[piece] = kind;
  pieces.rotation[piece] = rotation;
  pieces.spawnedAtMs[piece] = world.clock.timeMs;
  pieces.number[piece] = number;
  pieces.owner[piece] = owner;
  world.add(piece, LastMove);
  world.add(piece, Fall);
  world.add(piece, LockTimer);
  world.store(LockTimer).lowestRow[piece] = pose.y + outlines[rotation].bottom;
  const own = forms[rotation].map(({ x, y }, part) => {
    const cell = createAt(world, pose.x + x, pose.y + y, cellKinds?.[part] ?? kind);
    world.add(cell, Active);
    cells.part[cell] = part;
    cells.pieceNumber[cell] = number;
    return cell;
  });
  world.get(LikelyCells)[number] = inOrder(own);
  return piece;
}

/** For a few cells, `sort` takes as long as making them does. */
function inOrder(cells: Entity[]): Entity[] {
  for (let next = 1; next < cells.length; next++)
    for (let at = next; at > 0 && cells[at] < cells[at - 1]; at--)
      [cells[at], cells[at - 1]] = [cells[at - 1], cells[at]];
  return cells;
}

function clearOfPieces(world: World, wanted: Pose): Pose {
  if (world.all(Piece).length === 0) return wanted;
  const grid = obstaclesOf(world, 0);
  // A piece may come in on the stack, and slip out.
  if (!squaresOf(grid, wanted).some(({ x, y }) => isUnderPiece(world, x, y))) return wanted;
  for (let rows = 1; wanted.y + rows < grid.rowCount; rows++)
    if (poseFits(grid, moved(wanted, 0, rows))) return moved(wanted, 0, rows);
  throw new Error('There is no room for another falling piece there, or above it.');
}

/** What is in a piece's way: the stack, and the other falling pieces. */
export function obstaclesOf(world: World, piece: Entity): Grid {
  const pieces = world.all(Piece);
  if (pieces.length === 1 && pieces[0] === piece) return gridOf(world);
  const grid = copyOfGrid(world);
  const { x, y } = world.store(Position);
  for (const other of pieces)
    if (other !== piece)
      for (const cell of cellsOf(world, other)) grid.rows[wordOf(grid, x[cell], y[cell])] |= 1 << x[cell];
  return grid;
}

/** The falling pieces of the player whom the system runs for, oldest first. The keys steer the first. */
export function ownPieces(world: World): readonly Entity[] {
  const pieces = world.all(Piece);
  if (pieces.length < 2 && world.playerCount === 1) return pieces;
  const { owner, spawnedAtMs, number } = world.store(Piece);
  return pieces
    .filter((piece) => owner[piece] === world.player)
    .sort((a, b) => spawnedAtMs[a] - spawnedAtMs[b] || number[a] - number[b]);
}

/** The cells that each piece was made with, by its number. Checking that guess makes a piece a tenth cheaper than a query does. */
const LikelyCells = defineDerived<(readonly Entity[] | undefined)[]>('LikelyCells', () => []);

/** The cells of one falling piece, in order of id. */
export function cellsOf(world: World, piece: Entity): readonly Entity[] {
  const { kind, number } = world.store(Piece);
  const { pieceNumber } = world.store(Active);
  const own = number[piece];
  const likely = world.get(LikelyCells)[own] ?? [];
  let isWhole = likely.length === world.get(Pieces).shapes[kind[piece]].forms[0].length;
  for (let at = 0; at < likely.length; at++)
    isWhole &&= pieceNumber[likely[at]] === own && world.has(likely[at], Active);
  return isWhole ? likely : cellsNumbered(world, own);
}

function cellsNumbered(world: World, number: number): Entity[] {
  return world.all(Active).filter((cell) => world.store(Active).pieceNumber[cell] === number);
}

const TURN_ACTIONS = Object.keys(TURNS) as (keyof typeof TURNS)[];

/** Where a piece comes in, by its name. With the handling `keysAtSpawn`, a turn that is held has turned it, if that fits. */
export function spawnPoseOf(world: World, letter: string, entrance: Entrance = 'above'): Pose {
  const table = world.get(Pieces);
  if (kindIn(table, letter) < 0) throw refusal('A piece', 'named as in the queue', letter);
  const pose = spawnPose(table.shapes, kindIn(table, letter), world.get(Well), entrance, world.player);
  const held = world.get(Handling).keysAtSpawn && lastHeld(world, TURN_ACTIONS);
  const turned = held && { ...pose, rotation: TURNS[held] };
  return turned && isRoomFor(world, turned) ? turned : pose;
}

/** Whether a piece can be there: inside the well, and on no locked cell. */
export const isRoomFor = (world: World, pose: Pose): boolean => poseFits(gridOf(world), pose);

/** The squares that a piece takes in a pose. */
export const squaresOfPose = (world: World, pose: Pose): Square[] => squaresOf(gridOf(world), pose);

export const letterOfPose = (world: World, { kind }: Pose): string => world.get(Pieces).shapes[kind].letter;

/** As a queue has it: in a well that has colours, with those. */
export const letterOf = (world: World, piece: Entity): string =>
  world.get(Pieces).shapes[world.store(Piece).kind[piece]].name;

export function poseOf(world: World, piece: Entity): Pose {
  const { kind, rotation } = world.store(Piece);
  const { x, y } = world.store(Position);
  return { kind: kind[piece], rotation: rotation[piece], x: x[piece], y: y[piece] };
}

/** The piece ends, and its cells join the stack. */
export function lockPiece(world: World, piece: Entity): void {
  for (const cell of cellsOf(world, piece)) {
    world.remove(cell, Active);
    joinStack(world, cell);
  }
  world.destroy(piece);
}

/** The piece ends, and its cells go with it. */
export function removePiece(world: World, piece: Entity): void {
  for (const cell of cellsOf(world, piece)) world.destroy(cell);
  world.destroy(piece);
}

export function outlineOf(world: World, piece: Entity): Outline {
  const { kind, rotation } = world.store(Piece);
  return world.get(Pieces).shapes[kind[piece]].outlines[rotation[piece]];
}

/** Whether a falling piece has a cell on a square. */
export function isUnderPiece(world: World, column: number, row: number): boolean {
  const { x, y } = world.store(Position);
  for (const piece of world.all(Piece)) {
    const { left, right, bottom, top, rows } = outlineOf(world, piece);
    const [dx, dy] = [column - x[piece], row - y[piece]];
    if (dy >= bottom && dy <= top && dx >= left && dx <= right && (rows[dy - bottom] >> (dx - left)) & 1) return true;
  }
  return false;
}

/** When it appeared. In a script, this is far cheaper than to open the store of `Piece`. */
export const spawnTimeOf = (world: World, piece: Entity): number => world.store(Piece).spawnedAtMs[piece];
