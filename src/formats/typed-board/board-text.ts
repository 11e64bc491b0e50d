import { problem } from '../reading/problems';
import { boardProblem } from './board-problems';
import { takeLabelled, type NumberedLine } from './supply-labels';
import { withoutSeparators, writeSupplyLines, type TypedSupply } from './typed-supply';

const WIDTH = 10;
const MAX_ROWS = 23;
const STRANGER = /[^._#XGIOTJLSZ]/i;
/** What chats, Markdown and program code put around a row, or between its squares. */
const WRAPPING = /^[\s>]+|[\s`"'“”‘’,;|[\]\\*]/g;

interface Line extends NumberedLine {
  /** With no wrapping. */
  readonly squares: string;
}

/** A row as a word of its own. It has an empty or a grey square, as no word of a sentence does. */
const ROW_WORD = /(?<![\p{L}\p{N}._#])(?=\S{0,9}(?:[._#]{2}|[X#_]))[._#XGIOTJLSZ]{10}(?![\p{L}\p{N}._#])/giu;

const isWords = (text: string): boolean => /\p{L}{2}\s{1,2}\p{L}|[^\s>|]\s{1,2}\p{L}{2}/u.test(text);

/** A line's squares. A row may share its line with a name, a time or a remark. */
function squaresOf(text: string): string {
  const bare = text.replace(/```[a-z]*$/, '').replace(WRAPPING, '');
  const words = text.match(ROW_WORD) ?? [];
  return words.length > 0 && bare.length !== words.length * WIDTH && isWords(text.replace(/[^\p{L}\s]/gu, 'x'))
    ? words.join('')
    : bare;
}

/** A row, even a mistyped one, as against a title or a remark. */
function looksLikeRow({ text, squares }: Line): boolean {
  if (text.search(ROW_WORD) >= 0) return true;
  const strangers = squares.split(STRANGER).length - 1;
  if (isWords(text) && /[a-z]/.test(text) && !/[._]\w|\w_/.test(text)) return false;
  if (strangers === 0) return squares.length > 5 || /[._]|^X|^(.)\1+$/i.test(squares);
  // One word of about the right length, with runs of one mark as rows have.
  return !/\s/.test(text) && Math.abs(squares.length - WIDTH) <= 1 && /([^*=])\1\1|[._]{2}|X[._]X/i.test(squares);
}

const JOINING = / (?:and|then|ja) /g;

/** Whether a line of pieces' letters under a board's `row` is its queue, and not one more row. */
function isQueue({ number, text: typed }: Line, row: Line): boolean {
  const text = typed.replace(JOINING, ',');
  const letters = withoutSeparators(text.replaceAll('`', ''));
  if (!/^[IOTJLSZ]+$/.test(letters.toUpperCase()) || row.squares.length % WIDTH !== 0) return false;
  if (isWords(text) && /[a-z]/.test(text)) return false;
  if (text.includes(',') && letters.length !== WIDTH) return true;
  if (Math.abs(letters.length - WIDTH) > 1) return letters === letters.toUpperCase();
  // The cells of a drawn piece touch each other, as the letters of a queue seldom do.
  const above = number === row.number + 1 ? row.squares.slice(-WIDTH) : '';
  const loners = Array.from(letters).filter(
    (letter, x) => ![letters[x - 1], letters[x + 1], above[x]].includes(letter),
  );
  return loners.length > WIDTH / 2;
}

export interface BoardText extends TypedSupply {
  readonly board: string[];
  /** A line above the board, and the lines under it that are not its supply. */
  readonly title: string;
  readonly remark: string;
}

const lineOf = (number: number, text: string): Line => ({ number, text, squares: squaresOf(text) });

/** Those that say something, with their numbers. */
export function linesOf(typed: string): Line[] {
  // In parts, since sorting a long run of accents takes quadratic time.
  const plain = typed.replace(/.{1,200}/gu, (part) => part.normalize('NFKC'));
  return plain
    .replace(/\p{Default_Ignorable_Code_Point}|^ï»¿/gu, '')
    .split(/\r\n|[\n\r\u2028\u2029\u0085]/)
    .map((line, index) => lineOf(index + 1, line.trim()))
    .filter(({ squares }) => squares !== '' && !/^[-+=~]+$/.test(squares));
}

/** Takes the supply out of the lines: those with a label, and failing a queue there, a bare one under the board. */
function splitSupply(all: readonly Line[]): { lines: Line[]; supply: Partial<TypedSupply> } {
  const { rest, supply } = takeLabelled(all, (text) => {
    const line = lineOf(0, text);
    return (
      looksLikeRow(line) &&
      (/[._#X]/i.test(line.squares) ? line.squares.length > WIDTH / 2 : line.squares.length % WIDTH === 0)
    );
  });
  // Before a label there may be a row, which stays, or a bullet or a speaker's name.
  const lines = rest.flatMap(({ number, text, hadLabel }) => {
    const line = lineOf(number, text);
    return !hadLabel || (line.squares.length > WIDTH / 2 && looksLikeRow(line)) ? line : [];
  });
  if (supply.queue !== undefined) return { lines, supply };
  const lastRow = lines.findLastIndex(looksLikeRow);
  const place = [lastRow, lastRow + 1].find(
    (index) =>
      index > 0 && index < lines.length && looksLikeRow(lines[index - 1]) && isQueue(lines[index], lines[index - 1]),
  );
  if (place === undefined) return { lines, supply };
  const queue = lines[place].text
    .replace(JOINING, '')
    .replace(/[^a-z]/gi, '')
    .toUpperCase();
  return { lines: lines.toSpliced(place, 1), supply: { ...supply, queue } };
}

/** Reads a board that is typed a row to a line, with its queue and hold if it has them. An error names the line. */
export function readBoardText(typed: string): BoardText {
  const all = linesOf(typed);
  if (all.length === 0) throw problem('empty');
  const { lines, supply } = splitSupply(all);
  const [first, last] = [lines.findIndex(looksLikeRow), lines.findLastIndex(looksLikeRow)];
  if (first < 0) throw boardProblem('noBoard');
  const rows = lines.slice(first, last + 1);

  for (const { number, squares } of rows) {
    const stranger = Array.from(squares).find((mark) => STRANGER.test(mark));
    if (stranger !== undefined) throw boardProblem('badSquare', number, stranger);
  }
  checkLengths(rows);
  // Double spacing has a gap after every row. A single gap parts two boards.
  const gaps = rows.slice(1).filter(({ number }, index) => number > rows[index].number + 1);
  if (gaps.length > 0 && gaps.length < rows.length - 1) throw boardProblem('secondBoard', gaps[0].number);
  const squares = rows
    .map((row) => row.squares)
    .join('')
    .toUpperCase()
    .replaceAll('_', '.')
    .replace(/[G#]/g, 'X');
  const board = squares.match(new RegExp(`.{${WIDTH}}`, 'g')) ?? [];
  const top = board.findIndex((row) => /[^.]/.test(row));
  const wordsOf = (others: readonly Line[]): string =>
    others.map(({ text }) => text.slice(0, 400).replace(/^[\s>#*`]+|[\s:*`]+$/g, '')).join(' ');
  return {
    board: top < 0 ? [] : board.slice(top),
    queue: supply.queue ?? '',
    hold: supply.hold ?? '',
    title: wordsOf(lines.slice(0, Math.min(first, 1))),
    remark: wordsOf(lines.slice(last + 1, last + 20)),
  };
}

/** Null if the board does not fit. Cells of other pieces than the seven become grey. */
export function writeBoardText(board: readonly string[], queue = '', hold = ''): string | null {
  if (board.length > MAX_ROWS || board.some((row) => row.length !== WIDTH)) return null;
  const rows = board.length > 0 ? board.map((row) => row.replace(/[^.IOTJLSZ]/g, 'X')) : ['.'.repeat(WIDTH)];
  return [...rows, ...writeSupplyLines({ queue, hold })].join('\n');
}

/** A chat may have put several rows on a line, or broken one in two. Any other length is a slip, and is not guessed at. */
function checkLengths(rows: readonly Line[]): void {
  for (let index = 0; index < rows.length; index++) {
    const { number, text, squares } = rows[index];
    const isSeveral = squares.length % WIDTH === 0 && text.trim().split(/\s+/).length > 1;
    if (squares.length === WIDTH || isSeveral) continue;
    if (squares.length + (rows.at(index + 1)?.squares.length ?? 0) !== WIDTH || squares.length <= WIDTH / 2) {
      throw boardProblem('badRow', number, squares.length, WIDTH);
    }
    index++;
  }
}
