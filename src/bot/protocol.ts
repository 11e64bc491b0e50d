// The Tetris Bot Protocol's messages, and how they map to ours. Both ends of it use this.
import * as v from 'valibot';
import { Well } from '../components/resources';
import { squaresOfShape, type Pose } from '../geometry/pose';
import { TETROMINOES, usualKindOf, type Square } from '../geometry/shapes';
import { pieceTableOf } from '../pieces/piece-table';
import type { Move, Situation } from './situation';

/** The protocol's one well: 10 by 40, with the usual turning. */
export const PROTOCOL_WELL: Well = { ...Well.create(), rotation: 'srs' };
const ROWS = 40;

const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;

/** Where the square that the protocol names a piece by lies in our box, in each rotation. */
const CENTRES: Partial<Record<string, Record<'x' | 'y', readonly number[]>>> = {
  I: { x: [1, 2, 2, 1], y: [2, 2, 1, 1] },
  O: { x: [0, 0, 1, 1], y: [0, 1, 1, 0] },
};
const centreOf = (letter: string, rotation: number): number[] => [
  CENTRES[letter]?.x[rotation] ?? 1,
  CENTRES[letter]?.y[rotation] ?? 1,
];

export const Letter = v.picklist(Array.from(TETROMINOES));
const Coordinate = v.pipe(v.number(), v.integer());

export const ProtocolMove = v.object({
  location: v.object({ type: Letter, orientation: v.picklist(ORIENTATIONS), x: Coordinate, y: Coordinate }),
  // It is only a wish, so no move is refused for it.
  spin: v.fallback(v.picklist(['none', 'mini', 'full']), 'none'),
});
export type ProtocolMove = v.InferOutput<typeof ProtocolMove>;

export const Start = v.object({
  board: v.pipe(v.array(v.pipe(v.array(v.nullable(v.string())), v.length(PROTOCOL_WELL.width))), v.maxLength(ROWS)),
  queue: v.array(Letter),
  hold: v.nullish(Letter, null),
  combo: v.nullish(v.pipe(Coordinate, v.minValue(0)), 0),
  back_to_back: v.nullish(v.boolean(), false),
});
export type Start = v.InferOutput<typeof Start>;

/** The error names the field that is wrong. */
export function readMessage<T>(schema: v.GenericSchema<unknown, T>, message: unknown): T {
  const { success, output, issues } = v.safeParse(schema, message, { abortEarly: true });
  if (success) return output;
  throw new Error(`${v.getDotPath(issues[0]) ?? 'it'}: ${issues[0].message.slice(0, 120)}`);
}

export function moveFrom({ location: { type, orientation, x, y }, spin }: ProtocolMove): Move {
  const rotation = ORIENTATIONS.indexOf(orientation);
  const [left, bottom] = centreOf(type, rotation);
  return { pose: { kind: usualKindOf(type), rotation, x: x - left, y: y - bottom }, spin };
}

export function moveFor({ pose: { kind, rotation, x, y }, spin }: Move): ProtocolMove {
  const [left, bottom] = centreOf(TETROMINOES[kind], rotation);
  return {
    location: { type: TETROMINOES[kind], orientation: ORIENTATIONS[rotation], x: x + left, y: y + bottom },
    spin,
  };
}

export function startFor({ rows, piece, next, hold, clears, hardClears }: Situation): Start {
  const rowOf = (bits: number): (string | null)[] =>
    Array.from({ length: PROTOCOL_WELL.width }, (_, x) => (bits & (1 << x) ? 'G' : null));
  return {
    board: rows.map(rowOf),
    queue: [piece.kind, ...next].map((kind) => TETROMINOES[kind]),
    hold: hold === null ? null : TETROMINOES[hold],
    combo: clears,
    back_to_back: hardClears > 0,
  };
}

/** What is left in the bag after the previews. It is never empty, and its order gives nothing away. */
export function bagAfter({ pieces, previews }: { pieces: string; previews: number }): string[] {
  // The queue is filled with whole bags, so it ends where one does.
  const hidden = pieces.slice(previews);
  const left = hidden.slice(0, hidden.length % TETROMINOES.length) || TETROMINOES;
  return Array.from(left).sort();
}

export const rowsFrom = ({ board }: Start): number[] =>
  board.map((row) => row.reduce((bits: number, cell, x) => (cell === null ? bits : bits | (1 << x)), 0));

const squaresOf = (pose: Pose): Square[] => squaresOfShape(pieceTableOf(PROTOCOL_WELL).shapes[pose.kind], pose);

/** What a game is after a move, as a `start` would tell it. A hold shows only in the type of the piece. */
export function afterMove(game: Start, played: ProtocolMove): Start {
  const [{ type }, [current, ...rest]] = [played.location, game.queue];
  const holds = type !== current;
  if (game.queue.length === 0 || (holds && type !== (game.hold ?? rest.at(0))))
    throw new Error(`the piece ${type} is neither in play nor to be had by a hold`);

  const filled = (rows: Start['board']): Start['board'] =>
    Array.from({ length: ROWS }, (_, y) => [...(rows.at(y) ?? new Array<null>(PROTOCOL_WELL.width).fill(null))]);
  const board = filled(game.board);
  for (const { x, y } of squaresOf(moveFrom(played).pose)) {
    if (board[y]?.[x] !== null) throw new Error(`the square (${x}, ${y}) is taken, or outside the well`);
    board[y][x] = 'G';
  }
  const left = board.filter((row) => row.includes(null));
  const lines = ROWS - left.length;
  return {
    board: filled(left),
    queue: holds && game.hold === null ? rest.slice(1) : rest,
    hold: holds ? current : game.hold,
    combo: lines > 0 ? game.combo + 1 : 0,
    back_to_back: lines > 0 ? lines === 4 || played.spin !== 'none' : game.back_to_back,
  };
}
