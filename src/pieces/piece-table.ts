import { quote, refusal } from '../engine/params';
import type { Kicks } from '../geometry/grid';
import { GREY, shapeOf, USUAL_SHAPES, type Shape } from '../geometry/shapes';
import { ROTATIONS } from './catalogue';
import type { DealtPieces } from './piece-set';
import type { Rotation } from './rotation';

/** A game's pieces by kind, and how they turn. */
export interface PieceTable {
  readonly shapes: readonly Shape[];
  /** Of two kinds with one letter, the later is meant: a drawn piece comes after the usual ones. */
  readonly letters: string;
  readonly kicks: Kicks;
}

/** Games with no drawn piece share their table, and with it the routes that finesse has found. */
const usualTables = new WeakMap<Rotation, PieceTable>();

export function pieceTableOf({
  rotation: name,
  drawn,
}: { readonly rotation: string } & Pick<DealtPieces, 'drawn'>): PieceTable {
  const rotation = ROTATIONS.get(name);
  if (!rotation) throw refusal('rotation', `one of ${ROTATIONS.names.map(quote).join(', ')}`, name);
  const shared = !drawn && usualTables.get(rotation);
  if (shared) return shared;

  const usual = USUAL_SHAPES.map((shape) => {
    const own = rotation.pieces.find(({ letter }) => letter === shape.letter);
    return own ? shapeOf(own) : shape;
  });
  const shapes = [...usual, ...(drawn ?? []).map(shapeOf)];
  const table = { shapes, letters: shapes.map(({ letter }) => letter).join(''), kicks: rotation.kicks };
  if (!drawn) usualTables.set(rotation, table);
  return table;
}

/** −1 if the game has no such piece. */
export const kindIn = ({ letters }: PieceTable, letter: string): number => letters.lastIndexOf(letter);

/** Whether a letter is that of a piece which fits a well of this width. */
export function isPieceOf(table: PieceTable, letter: string, width: number): boolean {
  const kind = kindIn(table, letter);
  return kind >= 0 && kind !== GREY && table.shapes[kind].box <= width;
}
