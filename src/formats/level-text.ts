import { refusal } from '../engine/params';
import { levelOfBoard, type BlockLevel } from './block-level';
import { readBoardText } from './board-text';
import { hasFumen, readFumen, type Fumen, type FumenPage } from './fumen';
import { checkSize, readJsonText } from './json-text';
import { LEVEL, MAX_HINT } from './level';
import { checkLevel, type Level } from './level-file';
import { cleanName } from './player-name';
import { readQuiz, type TypedSupply } from './typed-supply';

/** With a queue, the level has just those pieces and the hold. */
function levelWith(board: readonly string[], { queue, hold }: TypedSupply): BlockLevel {
  return levelOfBoard(board, { queue, hold, ...(queue !== '' && { count: queue.length + hold.length }) });
}

/** Its comment becomes the hint. A `#Q=` comment gives the queue and the hold. */
export function levelOfPage({ board, comment }: FumenPage): BlockLevel {
  const quiz = readQuiz(comment);
  return { ...levelWith(board, quiz), hint: cleanName(quiz.rest, MAX_HINT) };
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

/** What some text holds: a whole level, a typed board with the words above and under it, or a fumen. */
export type LevelText =
  { readonly level: Level } | { readonly typed: BlockLevel; readonly title: string; readonly remark: string } | Fumen;

export function readLevelText(text: string): LevelText {
  if (typeof text !== 'string') throw refusal('A level', 'given as text', text);
  checkSize(text.length, LEVEL);
  const json = jsonIn(text);
  if (json !== null) return { level: checkLevel(readJsonText(json, LEVEL)) };
  if (hasFumen(text)) return readFumen(text);
  const { board, title, remark, ...supply } = readBoardText(text);
  return { typed: levelWith(board, supply), title, remark };
}

/** Reads a level's JSON, the first page of a fumen, or a board that is typed as text. */
export function readLevel(text: string): Level {
  const read = readLevelText(text);
  return 'level' in read ? read.level : 'typed' in read ? read.typed : levelOfPage(read.pages[0]);
}
