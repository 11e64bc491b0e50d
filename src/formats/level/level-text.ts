import { quote, refusal } from '../../engine/params';
import { isPattern, readPattern } from '../../pieces/pattern';
import { hasFumen, readFumen, type Fumen, type FumenPage } from '../fumen/fumen';
import { checkSize } from '../reading/json-size';
import { readJsonText } from '../reading/json-text';
import { cleanName } from '../saves/player-name';
import { boardProblem } from '../typed-board/board-problems';
import { linesOf, readBoardText } from '../typed-board/board-text';
import { takeLabelled } from '../typed-board/supply-labels';
import { readQuiz, supplyAfter, type TypedSupply } from '../typed-board/typed-supply';
import { levelOfBoard, type BlockLevel } from './block-level';
import { LEVEL, MAX_HINT } from './level';
import { checkLevel, type Level } from './level-file';

const readLength = (queue: string): number => (isPattern(queue) ? readPattern(queue) : queue).length;

/** With a queue, the level has just those pieces and the hold. */
function levelWith(board: readonly string[], { queue, hold }: TypedSupply): BlockLevel {
  return levelOfBoard(board, { queue, hold, ...(queue !== '' && { count: readLength(queue) + hold.length }) });
}

/** A `#Q=` comment gives the queue and the hold. So does one that only labels them, if that is plain. */
function readComment(comment: string): TypedSupply & { rest: string } {
  const quiz = readQuiz(comment);
  if (quiz.rest !== comment) return quiz;
  if (/^#Q=/i.test(comment)) throw boardProblem('badQuiz', quote(comment));
  try {
    const { queue = '', hold = '' } = takeLabelled(linesOf(comment)).supply;
    return { queue, hold, rest: comment };
  } catch {
    // Such as "Next: a T-spin", which whoever pastes the fumen could not mend. It shows as the hint.
    return quiz;
  }
}

/** Its comment becomes the hint, and may give the pieces. Those that were `typed` beside the fumen come first. */
function levelWithComment({ board, comment }: FumenPage, typed: Partial<TypedSupply>, played?: string): BlockLevel {
  const own = readComment(comment);
  const supply = { queue: typed.queue ?? own.queue, hold: typed.hold ?? own.hold };
  if (played) return levelWith(board, supplyAfter(supply, played));
  return { ...levelWith(board, supply), hint: cleanName(own.rest, MAX_HINT) };
}

type PastedFumen = Fumen & { readonly supply: Partial<TypedSupply> };

/** One for each page, and then the finished setup, if there is one, with the pieces that are left. */
export function levelsOfFumen({ pages, finished, lastPiece, supply }: PastedFumen): BlockLevel[] {
  const levels = pages.map((page) => levelWithComment(page, supply));
  const { comment } = pages[pages.length - 1];
  return finished ? [...levels, levelWithComment({ board: finished, comment }, supply, lastPiece)] : levels;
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
  | { readonly level: Level }
  | { readonly typed: BlockLevel; readonly title: string; readonly remark: string }
  | PastedFumen;

export function readLevelText(text: string): LevelText {
  if (typeof text !== 'string') throw refusal('A level', 'given as text', text);
  checkSize(text.length, LEVEL);
  const json = jsonIn(text);
  if (json !== null) return { level: checkLevel(readJsonText(json, LEVEL)) };
  if (hasFumen(text)) {
    // Without the words that are addresses or data.
    const beside = text.replace(/\S+/g, (word) => (/[@%]|:\/\//.test(word) ? '' : word));
    return { ...readFumen(text), supply: takeLabelled(linesOf(beside)).supply };
  }
  const { board, title, remark, ...supply } = readBoardText(text);
  return { typed: levelWith(board, supply), title, remark };
}

/** Reads a level's JSON, the first page of a fumen, or a board that is typed as text. */
export function readLevel(text: string): Level {
  const read = readLevelText(text);
  return 'level' in read ? read.level : 'typed' in read ? read.typed : levelWithComment(read.pages[0], read.supply);
}
