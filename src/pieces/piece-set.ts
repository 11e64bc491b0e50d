import { checkKeys, checkName, errorWithFacts, refusal } from '../engine/params';
import { checkWords, type Words } from '../engine/presentation/words';
import type { Scripted } from '../engine/script';
import {
  PENTOMINOES,
  shapeOf,
  TETROMINOES,
  USUAL_SHAPES,
  usualKindOf,
  type DrawnPiece,
  type Shape,
} from '../geometry/shapes';
import { checkDrawnPiece, MAX_DRAWN, MAX_PIECES } from './drawn-piece';

/** Usual pieces by their letters, and drawn ones. */
export type PieceList = readonly (string | DrawnPiece)[];

/** Some pieces under a name. A game takes in their data, so its replay plays without the set. */
export interface PieceSet extends Scripted {
  readonly type: 'pieces';
  readonly name: string;
  /** Its name in the Workbench. */
  readonly title: Words;
  readonly pieces: PieceList;
}

/** The pieces that a game deals. */
export interface DealtPieces {
  /** Their letters. */
  readonly pieces: string;
  /** Those of them that are drawn. It is left out when there are none. */
  readonly drawn?: readonly DrawnPiece[];
}

export function definePieceSet(declaration: Pick<PieceSet, 'name' | 'pieces'> & { readonly title?: Words }): PieceSet {
  checkKeys('A piece set', declaration, ['name', 'title', 'pieces']);
  const name = checkName('A piece set', declaration.name);
  const { title = name, pieces } = declaration;
  readPieceList(`${name}.pieces`, pieces);
  return { type: 'pieces', name, title: checkWords(`${name}.title`, title), pieces };
}

/** A letter in the list means the piece of `known` that has it, or else the usual one. `sets` are for the error. */
export function readPieceList(
  name: string,
  list: unknown,
  known: readonly DrawnPiece[] = [],
  sets: readonly string[] = [],
): DealtPieces {
  if (!Array.isArray(list)) throw refusal(name, 'a list of letters and drawn pieces', list);
  if (list.length > MAX_PIECES) throw refusal(name, ['listUpTo', MAX_PIECES], list.length);
  const items = list.flatMap((item: unknown, index): (string | DrawnPiece)[] => {
    if (typeof item !== 'string') return [checkDrawnPiece(`${name}[${index}]`, item)];
    if (item.length > MAX_PIECES) throw refusal(name, ['charactersUpTo', MAX_PIECES], item);
    return Array.from(item, (letter) => {
      const piece = known.find((drawn) => drawn.letter === letter);
      if (piece ?? (TETROMINOES + PENTOMINOES).includes(letter)) return piece ?? letter;
      throw refusal(name, ['letters', TETROMINOES + PENTOMINOES, [...sets]], item);
    });
  });
  const pieces = items.map((item) => (typeof item === 'string' ? item : item.letter)).join('');
  const drawn = items.filter((item) => typeof item !== 'string');
  if (drawn.length > MAX_DRAWN) throw refusal(name, ['listUpTo', MAX_DRAWN], drawn.length);
  if (drawn.length > 0)
    checkNoneAlike(items.map((item) => (typeof item === 'string' ? USUAL_SHAPES[usualKindOf(item)] : shapeOf(item))));
  if (pieces === '' || new Set(pieces).size < pieces.length) throw refusal(name, ['distinctPieces'], pieces);
  return drawn.length > 0 ? { pieces, drawn } : { pieces };
}

function checkNoneAlike(shapes: readonly Shape[]): void {
  for (const [index, { letter, outlines, color, tints }] of shapes.entries()) {
    for (const other of shapes.slice(0, index)) {
      if (other.letter === letter) throw errorWithFacts(`Two pieces have the letter ${letter}.`, 'sameLetter', letter);
      if (other.outlines[0].key !== outlines[0].key || String(other.tints) !== String(tints) || other.color !== color)
        continue;
      throw errorWithFacts(
        `The piece ${letter} is a duplicate of the piece ${other.letter}.`,
        'sameShape',
        letter,
        other.letter,
      );
    }
  }
}
