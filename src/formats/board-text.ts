import { problem } from './problems';

const WIDTH = 10;
const STRANGER = /[^._#XGIOTJLSZ]/i;
/** What chats, Markdown and program code put around a row, or between its squares. */
const WRAPPING = /^[\s>]+|[\s`"'“”‘’,;|[\]\\*]/g;

interface Line {
  readonly number: number;
  readonly text: string;
  /** With no wrapping. */
  readonly squares: string;
}

/** A row, even a mistyped one, as against a title or a remark. */
function looksLikeRow({ text, squares }: Line): boolean {
  const strangers = squares.split(STRANGER).length - 1;
  if (strangers === 0) return squares.length > 5 || /[._]|^X\w*$/i.test(squares);
  const isWords = /\p{L}{2}\s+\S|\S\s+\p{L}{2}/u.test(text.replace(/^[\s>]+/, ''));
  return !isWords && strangers <= 3 && Math.abs(squares.length - WIDTH) <= 1 && /[._#]{2}|X{3}|X[._]X/i.test(squares);
}

/** Reads a board that is typed a row to a line. An error names the line. */
export function readBoardText(typed: string): { board: string[]; title?: string } {
  const plain = typed.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}|^ï»¿/gu, '');
  const lines = plain
    .split(/\r\n|[\n\r\u2028\u2029\u0085]/)
    .map((text, index) => ({
      number: index + 1,
      text,
      squares: text.replace(/```[a-z]*\s*$/, '').replace(WRAPPING, ''),
    }))
    .filter(({ squares }) => squares !== '' && !/^[-+=~]+$/.test(squares));
  if (lines.length === 0) throw problem('empty');
  const [first, last] = [lines.findIndex(looksLikeRow), lines.findLastIndex(looksLikeRow)];
  if (first < 0) throw problem('noBoard');
  const rows = lines.slice(first, last + 1);

  for (const { number, squares } of rows) {
    const stranger = Array.from(squares).find((mark) => STRANGER.test(mark));
    if (stranger !== undefined) throw problem('badSquare', number, stranger);
  }
  checkLengths(rows);
  const squares = rows
    .map((row) => row.squares)
    .join('')
    .toUpperCase()
    .replaceAll('_', '.')
    .replace(/[G#]/g, 'X');
  const board = squares.match(new RegExp(`.{${WIDTH}}`, 'g')) ?? [];
  const top = board.findIndex((row) => /[^.]/.test(row));
  return {
    board: top < 0 ? [] : board.slice(top),
    title: first > 0 ? lines[0].text.replace(/^[\s>#*`]+|[\s:*`]+$/g, '') : undefined,
  };
}

/** A chat may have put several rows on a line, or broken one in two. Any other length is a slip, and is not guessed at. */
function checkLengths(rows: readonly Line[]): void {
  for (let index = 0; index < rows.length; index++) {
    const { number, text, squares } = rows[index];
    const isSeveral = squares.length % WIDTH === 0 && text.trim().split(/\s+/).length > 1;
    if (squares.length === WIDTH || isSeveral) continue;
    if (squares.length + (rows.at(index + 1)?.squares.length ?? 0) !== WIDTH || squares.length <= WIDTH / 2) {
      throw problem('badRow', number, squares.length, WIDTH);
    }
    index++;
  }
}
