import { refusal } from '../engine/params';
import { levelOfBoard, type BlockLevel } from './block-level';
import { readBoardText } from './board-text';
import { hasFumen, importFumen, quizOf, type FumenPage } from './fumen';
import { checkSize, readJsonFile } from './json-text';
import { LEVEL, MAX_HINT } from './level';
import { checkLevel, type Level } from './level-file';
import { cleanName } from './player-name';

/** Its comment becomes the hint. A `#Q=` comment gives the queue and the hold. */
export function levelOfPage({ board, comment }: FumenPage): BlockLevel {
  const { hold, queue, rest } = quizOf(comment);
  const count = hold.length + queue.length;
  const supply = count === 0 ? {} : queue === '' ? { count, queue: hold } : { count, queue, hold };
  return { ...levelOfBoard(board, supply), hint: cleanName(rest, MAX_HINT) };
}

/** The JSON in some text, without what a chat or a word processor has done to it. Null if there is none. */
function jsonIn(text: string): string | null {
  const start = text.indexOf('{');
  if (start < 0 || !(/["“”](format|board|items)["“”]/.test(text) || text.slice(0, start).trim() === '')) return null;
  const straight = text.includes('"format"') ? text : text.replace(/[“”]/g, '"');
  const json = straight.slice(start).replace(/^[^\S\r\n]*>*[^\S\r\n]*/gm, '');
  const after = json.slice(json.lastIndexOf('}') + 1);
  // More fields after the last bracket mean that it is cut off.
  return /"\s?:/.test(after) ? json : json.slice(0, json.length - after.length);
}

/** What some text holds. `title` is a line that stood above a typed board. */
type LevelText = { readonly level: Level; readonly title?: string } | { readonly pages: readonly FumenPage[] };

export function readLevelText(text: string): LevelText {
  if (typeof text !== 'string') throw refusal('A level', 'given as text', text);
  checkSize(text.length, LEVEL);
  const json = jsonIn(text);
  if (json !== null) return { level: checkLevel(readJsonFile(new TextEncoder().encode(json), LEVEL)) };
  if (hasFumen(text)) return importFumen(text);
  const { board, title } = readBoardText(text);
  return { level: levelOfBoard(board), title };
}

/** Reads a level's JSON, the first page of a fumen, or a board that is typed as text. */
export function readLevel(text: string): Level {
  const read = readLevelText(text);
  return 'level' in read ? read.level : levelOfPage(read.pages[0]);
}
