import { Well, WELL_PARAMS } from '../components/resources';
import { checkKeys, checkParam, errorWithFacts, quote, refusal, resolveParams, type Allowed } from '../engine/params';
import { COLOR_LETTERS, TETROMINOES } from '../geometry/shapes';
import { PLAYERS_PARAM } from '../geometry/tables/match-limits';
import { isNamedValue, PIECE_SETS } from '../pieces/catalogue';
import { checkDrawnPieces } from '../pieces/drawn-piece';
import { readPieceList } from '../pieces/piece-set';
import { inFullColor, isPieceOf, kindIn, piecesIn, pieceTableOf } from '../pieces/piece-table';

export const WELL_FIELDS = [...Object.keys(Well.create()), 'drawn', 'colors', 'players'];

/** Checks the well's rules, and fills in the defaults. `name` is what an error calls them. */
export function resolveWell(given: unknown, name: string): Well {
  const { pieces = TETROMINOES, drawn = [], colors = '', players = 1, ...values } = checkKeys(name, given, WELL_FIELDS);
  const listOf = (item: unknown): readonly unknown[] =>
    (typeof item === 'string'
      ? PIECE_SETS.get(item)?.pieces
      : isNamedValue(item) && item.type === 'pieces' && item.pieces) || [item];
  const list = Array.isArray(pieces) ? pieces : typeof pieces === 'string' ? [pieces] : null;
  const allowed = `${PIECE_SETS.names.map(quote).join(', ')}, some letters, or a list of pieces`;
  if (!list) throw refusal(`${name}.pieces`, allowed, pieces);

  const params = resolveParams(name, WELL_PARAMS, values);
  const [items, own] = [list.flatMap(listOf), checkDrawnPieces(`${name}.drawn`, drawn)];
  const well: Well = {
    ...params,
    ...readPieceList(`${name}.pieces`, items, own, PIECE_SETS.names),
    ...(colors !== '' && { colors: checkColors(`${name}.colors`, colors) }),
    ...(players !== 1 && { players: Number(checkParam(`${name}.players`, PLAYERS_PARAM, players)) }),
  };
  for (const letter of well.pieces) {
    const isTinted = well.drawn?.some((piece) => piece.letter === letter && /[23]/.test(piece.rows.join('')));
    const key = well.colors ? COLOR_LETTERS.includes(letter) && 'letterIsColor' : isTinted && 'needsColors';
    const why = well.colors
      ? 'has the letter of a colour. Take that piece out, or have no colours'
      : 'has several colours, and the well has none. Choose other pieces first';
    if (key) throw errorWithFacts(`${name}.pieces: the piece ${letter} ${why}.`, key, letter);
  }
  checkWidths(`${name}.pieces`, Array.from(well.pieces), well);
  return well;
}

function checkColors(name: string, colors: unknown): string {
  const letters = typeof colors === 'string' ? Array.from(colors) : [''];
  if (letters.every((letter, at) => letter && COLOR_LETTERS.includes(letter) && letters.indexOf(letter) === at))
    return letters.join('');
  throw refusal(name, ['letters', COLOR_LETTERS, []], colors);
}

/** Checks that text is made of the names of pieces that fit in the well, and returns it as a queue holds it. */
export function checkPieceLetters(name: string, letters: unknown, well: Well): string {
  const table = pieceTableOf(well);
  const queue = typeof letters === 'string' ? inFullColor(letters, well) : null;
  const names = [...new Set(piecesIn(table, queue ?? ''))];
  if (queue === null || !names.every((each) => isPieceOf(table, each, Infinity)))
    throw refusal(name, allowedPieces(well), letters);
  checkWidths(name, names, well);
  return queue;
}

export function allowedPieces(well: Well): Allowed {
  const { letters, shapes, nameLength } = pieceTableOf(well);
  return well.colors
    ? ['coloredPieces', nameLength, shapes[letters.length + 1].name, COLOR_LETTERS]
    : ['letters', letters.replace('X', ''), []];
}

function checkWidths(name: string, pieces: readonly string[], well: Well): void {
  const table = pieceTableOf(well);
  for (const piece of pieces) {
    const { box } = table.shapes[kindIn(table, piece)];
    if (box <= well.width) continue;
    const message = `${name} has the piece ${piece}, which needs a width of ${box}; got ${well.width}.`;
    throw errorWithFacts(message, 'pieceTooWide', piece, box, well.width);
  }
}
