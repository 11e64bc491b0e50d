import { quote, refusal } from '../engine/params';
import type { Kicks } from '../geometry/grid';
import { COLOR_LETTERS, GREY, shapeOf, USUAL_SHAPES, type Shape } from '../geometry/shapes';
import { ROTATIONS } from './catalogue';
import type { DealtPieces } from './piece-set';
import type { Rotation } from './rotation';

/** A game's pieces and cells by kind, and how they turn. */
export interface PieceTable {
  /** The usual pieces, grey, and the drawn ones. A well that has colours goes on with a cell of each, and its pieces in every mix. */
  readonly shapes: readonly Shape[];
  /** Those of the kinds that a cell can be. */
  readonly letters: string;
  /** By name. Of two with one name, the later is meant. */
  readonly kinds: ReadonlyMap<string, number>;
  /** The letters that a piece takes in a queue, and how many of those are colours. */
  readonly nameLength: number;
  readonly colorsPerPiece: number;
  readonly kicks: Kicks;
}

type Pieces = DealtPieces & { readonly rotation: string; readonly colors?: string };

/** Games with the same pieces share their table, and with it the routes that finesse has found. */
const tables = new WeakMap<Rotation, Map<string, PieceTable>>();
const TABLES_KEPT = 20;

export function pieceTableOf(well: Pieces): PieceTable {
  const rotation = ROTATIONS.get(well.rotation);
  if (!rotation) throw refusal('rotation', `one of ${ROTATIONS.names.map(quote).join(', ')}`, well.rotation);
  const key = JSON.stringify([well.drawn, well.colors && well.pieces]);
  const known = tables.get(rotation) ?? new Map<string, PieceTable>();
  const table = known.get(key) ?? newTable(well, rotation);
  tables.set(rotation, known.set(key, table));
  if (known.size > TABLES_KEPT) known.delete([...known.keys()][0]);
  return table;
}

function newTable({ pieces, drawn = [], colors }: Pieces, rotation: Rotation): PieceTable {
  const usual = USUAL_SHAPES.map((shape) => {
    const own = rotation.pieces.find(({ letter }) => letter === shape.letter);
    return own ? shapeOf(own) : shape;
  });
  const plain = [...usual, ...drawn.map(shapeOf)];
  const cells = Array.from(colors ? COLOR_LETTERS : '', (letter) => shapeOf({ letter, rows: ['X'] }));
  const letters = [...plain, ...cells].map(({ letter }) => letter).join('');

  const dealt = Array.from(colors ? pieces : '', (letter) => plain[letters.lastIndexOf(letter, plain.length - 1)]);
  const colorsPerPiece = Math.max(-1, ...dealt.flatMap(({ tints }) => tints)) + 1;
  // Where all have one shape, as pairs do, the colours say it all.
  const needsLetter = dealt.length !== 1 || colorsPerPiece === 1;
  const colored = dealt.flatMap((shape) =>
    mixesOf(colorsPerPiece).map((mix) => ({
      ...shape,
      name: (needsLetter ? shape.letter : '') + mix,
      cellKinds: shape.tints.map((tint) => letters.lastIndexOf(mix[tint])),
    })),
  );

  const shapes = [...plain, ...cells, ...colored];
  const kinds = new Map(shapes.map(({ name }, kind) => [name, kind]));
  return {
    shapes,
    letters,
    kinds,
    nameLength: Number(needsLetter) + colorsPerPiece,
    colorsPerPiece,
    kicks: rotation.kicks,
  };
}

const mixesOf = (count: number): string[] =>
  count === 0 ? [''] : mixesOf(count - 1).flatMap((mix) => Array.from(COLOR_LETTERS, (color) => mix + color));

/** −1 if the game has no such piece or cell. */
export const kindIn = ({ kinds }: PieceTable, name: string): number => kinds.get(name) ?? -1;

/** The names of the pieces in a queue. The last may be cut short. */
export const piecesIn = ({ nameLength }: PieceTable, queue: string): string[] =>
  queue.match(new RegExp(`[^]{1,${nameLength}}`, 'g')) ?? [];

/** Whether a name is that of a piece which fits a well of this width. */
export function isPieceOf(table: PieceTable, name: string, width: number): boolean {
  const kind = kindIn(table, name);
  return kind >= 0 && kind !== GREY && name.length === table.nameLength && table.shapes[kind].box <= width;
}

/** A queue in which a piece that is given by its letter alone has the well's first colour. */
export function inFullColor(letters: string, well: Pieces): string {
  const { nameLength, colorsPerPiece } = pieceTableOf(well);
  if (!well.colors || nameLength === colorsPerPiece) return letters;
  const bare = new RegExp(`[${well.pieces}](?![${COLOR_LETTERS}])`, 'g');
  return letters.replace(bare, `$&${well.colors[0].repeat(colorsPerPiece)}`);
}
