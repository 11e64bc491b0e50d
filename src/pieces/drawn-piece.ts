import { checkKeys, checkParam, errorWithFacts, refusal } from '../engine/params';
import { checkColor } from '../engine/presentation/looks';
import { GREY, MAX_SIDE, tintsOf, type DrawnPiece } from '../geometry/shapes';

export const MAX_DRAWN = 25;
/** Those, and all the usual ones. */
export const MAX_PIECES = MAX_DRAWN + GREY;

const SPAWN_OFFSET = { default: 0, min: -10, max: 10 };

export function checkDrawnPieces(name: string, list: unknown): DrawnPiece[] {
  if (!Array.isArray(list) || list.length > MAX_DRAWN) throw refusal(name, ['listUpTo', MAX_DRAWN], list);
  return list.map((piece, index) => checkDrawnPiece(`${name}[${index}]`, piece));
}

/** Returns it as it is stored: its rows of one length, and made of `X`, `.` and the digits of colours alone. */
export function checkDrawnPiece(name: string, given: unknown): DrawnPiece {
  const { letter, rows, turns, spawn, color } = checkKeys(name, given, ['letter', 'rows', 'turns', 'spawn', 'color']);
  if (typeof letter !== 'string' || !/^[a-zA-WYZ\d]$/.test(letter))
    throw refusal(`${name}.letter`, 'one letter from a to z or A to Z, or a digit, but not X, which is grey', letter);
  const drawing = checkDrawing(`${name}.rows`, letter, rows);
  return {
    letter,
    rows: drawing,
    ...(turns !== undefined && { turns: checkTurns(`${name}.turns`, letter, turns, drawing) }),
    ...(spawn !== undefined && { spawn: checkSpawn(`${name}.spawn`, spawn) }),
    ...(color !== undefined && { color: checkColor(`${name}.color`, color) }),
  };
}

const cellsIn = (rows: readonly string[]): number => tintsOf(rows).length;

function checkDrawing(name: string, letter: string, given: unknown): string[] {
  if (!Array.isArray(given) || !given.every((row) => typeof row === 'string'))
    throw refusal(name, 'a list of rows, such as ["XX", "X."]', given);
  if (given.length > MAX_SIDE || given.some((row) => row.trimEnd().length > MAX_SIDE)) {
    const message = `${name}: the piece ${letter} is too wide or too high. The limit is ${MAX_SIDE} × ${MAX_SIDE} squares.`;
    throw errorWithFacts(message, 'pieceTooLarge', letter, MAX_SIDE);
  }
  const rows = given.map((row) => row.trimEnd().replace(/[x#]/g, 'X').replace(/[_ ]/g, '.'));
  const stranger = rows.find((row) => /[^X.123]/.test(row));
  if (stranger !== undefined)
    throw refusal(name, 'made of X for a cell and . for none, or of 1, 2 and 3 for colours', stranger);
  if (cellsIn(rows) === 0)
    throw errorWithFacts(`${name}: the piece ${letter} is empty. It needs a cell.`, 'emptyPiece', letter);
  return rows.map((row) => row.padEnd(Math.max(...rows.map(({ length }) => length)), '.'));
}

function checkTurns(name: string, letter: string, given: unknown, first: readonly string[]): string[][] {
  if (!Array.isArray(given) || ![0, 1, 3].includes(given.length))
    throw refusal(name, 'a list of no, one or three drawings', given);
  return given.map((rows, index) => {
    const drawing = checkDrawing(`${name}[${index}]`, letter, rows);
    if (cellsIn(drawing) !== cellsIn(first))
      throw refusal(`The cells of ${name}[${index}]`, `${cellsIn(first)}, as in its rows`, cellsIn(drawing));
    if (String(tintsOf(drawing)) !== String(tintsOf(first)))
      throw refusal(`${name}[${index}]`, 'drawn with as many cells of each colour as its rows', drawing.join('/'));
    return drawing;
  });
}

function checkSpawn(name: string, given: unknown): [number, number] {
  if (!Array.isArray(given) || given.length !== 2) throw refusal(name, 'a pair, [x, y]', given);
  return given.map((offset) => checkParam(name, SPAWN_OFFSET, offset)) as [number, number];
}
