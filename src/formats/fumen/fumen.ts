import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import { refusal } from '../../engine/params';
import { percentDecoded } from '../reading/link';
import { boardProblem } from '../typed-board/board-problems';
import { writeQuiz } from '../typed-board/typed-supply';
import { measureFumen } from './fumen-outline';

const MAX_TEXT = 200_000;
const MAX_DATA = 40_000;
const MAX_PAGES = 2000;
const FUMEN_SIZE = { width: 10, rows: 23 };

const PREFIX = /[vmd]\s*1\s*1\s*([05])\s*@/i;
/** A long word with capitals inside it is more of the data, not part of a sentence. */
const MORE_DATA = /^(?=.{12})..*[a-z\d][A-Z]/;

export interface FumenPage {
  /** Top row first, without empty rows on top. A page's falling piece is not part of it. */
  readonly board: string[];
  readonly comment: string;
}

/** Without what links and chats add: percent-encoding, also twice over, quote marks at line starts, and hidden characters. */
function plain(text: string): string {
  return percentDecoded(percentDecoded(text)).replace(/^[ \t]*>+|\p{Default_Ignorable_Code_Point}/gmu, '');
}

export const hasFumen = (text: string): boolean => /[vmd]\s*1\s*\d\s*\d\s*@/i.test(plain(text.slice(0, MAX_TEXT)));

/** Reads the first fumen in some text, however it was pasted. */
export function importFumen(text: string): { pages: FumenPage[] } {
  return { pages: readFumen(text).pages };
}

export interface Fumen {
  readonly pages: FumenPage[];
  /** The last page's board with its piece in place, which no page shows. Null if that page has no piece. */
  readonly finished: string[] | null;
  /** The letter of that piece. */
  readonly lastPiece?: string;
}

export function readFumen(text: string): Fumen {
  if (typeof text !== 'string') throw refusal('A fumen', 'given as text', text);
  if (text.length > MAX_TEXT) throw boardProblem('fumenTooLong', MAX_DATA, MAX_PAGES);
  const whole = plain(text);
  const prefix = PREFIX.exec(whole);
  if (!prefix) throw boardProblem('notFumen');

  // The data may go on after a space or a line break, or a sentence may. Its own structure tells where it ends.
  const run = /^[A-Za-z\d+/?\s]*/.exec(whole.slice(prefix.index + prefix[0].length))?.[0] ?? '';
  const isQuery = whole[prefix.index + prefix[0].length + run.length] === '=';
  const words = (isQuery ? run.replace(/\?\w*$/, '') : run).replaceAll('?', '').split(/\s+/).filter(Boolean);
  const data = words.join('');
  const { ends, pages } = measureFumen(data, prefix[1] === '5' ? 24 : 22);
  if (pages > MAX_PAGES || (ends.at(-1) ?? 0) > MAX_DATA) throw boardProblem('fumenTooLong', MAX_DATA, MAX_PAGES);
  const isWholeAt = new Set(ends);
  let length = 0;
  const wordEnds = words.map((word) => (length += word.length));
  const lastWord = wordEnds.findLastIndex((end) => isWholeAt.has(end));
  // In an address, a slash or a plus may follow it, though both are also among its digits.
  const isWordEnd = new Set(wordEnds);
  const beforePath = ends.findLast((end) => {
    const after = Array.from(data.slice(end, end + 31));
    const length = after.findIndex((_, index) => isWordEnd.has(end + index + 1)) + 1;
    return /^[/+][a-z\d/+]*$/.test(data.slice(end, end + length));
  });
  const end = Math.max(wordEnds.at(lastWord < 0 ? Infinity : lastWord) ?? 0, beforePath ?? 0);
  if (end === 0 || (end !== beforePath && MORE_DATA.test(words.at(lastWord + 1) ?? '')))
    throw boardProblem('damagedFumen');

  try {
    const decoded = decoder.decode(`v11${prefix[1]}@${data.slice(0, end)}`);
    const pages = decoded.map(({ field, comment }) => ({ board: boardOf(field), comment }));
    const last = decoded[decoded.length - 1];
    return { pages, finished: finishedBoardOf(last), lastPiece: last.operation?.type };
  } catch {
    throw boardProblem('damagedFumen');
  }
}

function finishedBoardOf({ field, operation }: Page): string[] | null {
  if (!operation || !field.canFill(operation)) return null;
  field.fill(operation);
  return boardOf(field);
}

function boardOf(field: Field): string[] {
  return field.str({ garbage: false }).replaceAll('_', '.').split('\n').filter(Boolean);
}

/** Null if the board does not fit a fumen's field. Cells of other pieces than the seven become grey. */
export function writeFumen(board: readonly string[], queue = '', hold = ''): string | null {
  return writeFumenPages([{ board, comment: writeQuiz({ queue, hold }) }]);
}

export function writeFumenPages(pages: readonly { board: readonly string[]; comment?: string }[]): string | null {
  const fits = (board: readonly string[]): boolean =>
    board.length <= FUMEN_SIZE.rows && board.every((row) => row.length === FUMEN_SIZE.width);
  const fieldOf = (board: readonly string[]): Field =>
    Field.create(
      board
        .join('')
        .replace(/[^.IOTJLSZ]/g, 'X')
        .replaceAll('.', '_') || undefined,
    );
  if (!pages.every(({ board }) => fits(board))) return null;
  return encoder.encode(pages.map(({ board, comment }) => ({ field: fieldOf(board), comment })));
}
