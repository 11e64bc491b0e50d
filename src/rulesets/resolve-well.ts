import { Well, WELL_PARAMS } from '../components/resources';
import { checkKeys, errorWithFacts, quote, refusal, resolveParams } from '../engine/params';
import { TETROMINOES } from '../geometry/shapes';
import { isNamedValue, PIECE_SETS } from '../pieces/catalogue';
import { checkDrawnPieces } from '../pieces/drawn-piece';
import { readPieceList } from '../pieces/piece-set';
import { kindIn, pieceTableOf } from '../pieces/piece-table';

export const WELL_FIELDS = [...Object.keys(Well.create()), 'drawn'];

/** Checks the well's rules, and fills in the defaults. `name` is what an error calls them. */
export function resolveWell(given: unknown, name: string): Well {
  const { pieces = TETROMINOES, drawn = [], ...values } = checkKeys(name, given, WELL_FIELDS);
  const listOf = (item: unknown): readonly unknown[] =>
    (typeof item === 'string'
      ? PIECE_SETS.get(item)?.pieces
      : isNamedValue(item) && item.type === 'pieces' && item.pieces) || [item];
  const list = Array.isArray(pieces) ? pieces : typeof pieces === 'string' ? [pieces] : null;
  const allowed = `${PIECE_SETS.names.map(quote).join(', ')}, some letters, or a list of pieces`;
  if (!list) throw refusal(`${name}.pieces`, allowed, pieces);

  const params = resolveParams(name, WELL_PARAMS, values);
  const [items, own] = [list.flatMap(listOf), checkDrawnPieces(`${name}.drawn`, drawn)];
  const well = { ...params, ...readPieceList(`${name}.pieces`, items, own, PIECE_SETS.names) };
  checkPieceLetters(`${name}.pieces`, well.pieces, well);
  return well;
}

/** Checks that text is made of the letters of pieces that fit in the well. */
export function checkPieceLetters(name: string, letters: unknown, well: Well): string {
  const table = pieceTableOf(well);
  const known = table.letters.replace('X', '');
  if (typeof letters !== 'string' || !Array.from(letters).every((letter) => known.includes(letter)))
    throw refusal(name, ['letters', known, []], letters);
  for (const letter of new Set(letters)) {
    const { box } = table.shapes[kindIn(table, letter)];
    if (box <= well.width) continue;
    const message = `${name} has the piece ${letter}, which needs a width of ${box}; got ${well.width}.`;
    throw errorWithFacts(message, 'pieceTooWide', letter, box, well.width);
  }
  return letters;
}
