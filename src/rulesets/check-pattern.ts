import { Well } from '../components/resources';
import { refusal } from '../engine/params';
import { readPattern, type Pattern } from '../pieces/pattern';
import { allowedPieces } from './resolve-well';

/** Reads a pattern of the well's pieces. Where those have colours, there are no patterns. */
export function checkPattern(name: string, text: string, well: Well): Pattern {
  if (well.colors) throw refusal(name, allowedPieces(well), text);
  return readPattern(text, well.pieces);
}
