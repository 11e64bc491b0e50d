// Reads the pieces that people label beside a board, as in `Queue: T, I, O`. What has a label is read or refused.
import { quote } from '../../engine/params';
import { readPattern } from '../../pieces/pattern';
import { SUPPLY_NUMBERS } from '../level/block-level';
import { boardProblem } from './board-problems';
import { readQuiz, withoutSeparators, type TypedSupply } from './typed-supply';

const NAMES = {
  queue: 'queue|que|q(?=:)|next|upcoming|bag|pieces|previews?|sequence|jono|palat|seuraavat?',
  hold: 'hold|held|varasto',
  current: 'current|active|nykyinen',
};
type Part = keyof typeof NAMES;

const PARTS = Object.keys(NAMES) as Part[];
const NAME = PARTS.map((part) => `(?<${part}>${NAMES[part]})`).join('|');
const LABEL = new RegExp(
  `(?<![\\p{L}\\d])(?:${NAME})(?: (?:queue|pieces?|order|pala|palat))?(?![\\p{L}\\d])(?: ?\\(\\d+\\)| \\d(?=:))?(?<colon>[\\s*_\`"'”]{0,9}[:=])?`,
  'giu',
);

const NOTHING = /^(random|none|empty|nothing|null|n\/a|satunnainen|tyhjä)$/i;
/** What Markdown, quotes and lists put around and between letters. A star after a comma stands for any piece. */
const DRESSING = /(?<![,*])\*+|[_`"'“”‘’.|、·•–—]|=>|\b(?:and|then|ja)\b/gi;
/** A word of a sentence: it has small letters, and is more than pieces. */
const isProse = (word: string): boolean => /\p{L}\p{Ll}/u.test(word) && /[^IOTJLSZ]/i.test(word) && !NOTHING.test(word);
const wordsOf = (text: string): string[] => text.replace(DRESSING, ' ').match(/[\p{L}\d]+/gu) ?? [];

/** Null unless the text is just pieces. Brackets may only go around them all, since inside they mean a choice. */
function lettersOf(text: string): string | null {
  const bare = text.replace(DRESSING, ' ').trim();
  const letters = withoutSeparators(bare).replace(/^[[({](.*)[\])}]$/, '$1');
  if (NOTHING.test(bare) || NOTHING.test(letters)) return '';
  // Among capitals, such as "is" and "to" are words.
  const hasWord = /\b[a-z]{2}/.test(bare) && /[A-Z]/.test(bare);
  return !hasWord && /^[IOTJLSZ]*$/i.test(letters) ? letters.toUpperCase() : null;
}

/** A pattern without the Markdown around it. Null if the text is none. */
function patternOf(text: string): string | null {
  const bare = text.replace(/[`"'“”]|\*\*(?=\s|$)/g, '').trim();
  try {
    return /[*[]/.test(bare) && readPattern(bare).length > 0 ? bare : null;
  } catch {
    return null;
  }
}

export interface NumberedLine {
  readonly number: number;
  readonly text: string;
}

interface Labelled extends NumberedLine {
  readonly part: Part;
}

/** The labelled parts of a line, and the text before them. A sentence may use a label's word, and is then none. */
function labelsIn({ number, text }: NumberedLine): { before: string; found: Labelled[] } {
  const quizAt = text.search(/#Q=/i);
  if (quizAt >= 0) {
    const quiz = text.slice(quizAt).replace(/`+/g, '');
    const { queue, hold, rest } = readQuiz(quiz);
    if (rest === quiz) throw badPieces('queue', number, quiz);
    const found = [{ number, part: 'hold', text: hold } as const, { number, part: 'queue', text: queue } as const];
    return { before: text.slice(0, quizAt), found: found.filter(({ text }) => text !== '') };
  }
  const labels = [...text.matchAll(LABEL)];
  const found: Labelled[] = [];
  let before = text;
  for (const [place, { index, groups = {}, 0: label }] of labels.entries()) {
    const value = text.slice(index + label.length, labels.at(place + 1)?.index);
    const [part = 'queue', words] = [PARTS.find((name) => groups[name]), wordsOf(value)];
    const leads = found.length > 0 || (place === 0 && !/\p{L}/u.test(text.slice(0, index)));
    const isPlain = /^(queue|jono)/i.test(label) ? !words.some(isProse) : /^[IOTJLSZ01]+$/.test(words.join(''));
    // A lone Q may also begin a question.
    if (groups.colon ? (leads && !/^q:/i.test(label)) || !isProse(words[0] ?? '') : leads && isPlain) {
      if (found.length === 0) before = text.slice(0, index);
      found.push({ number, part, text: value });
    } else if (found.length > 0) throw badPieces(found[found.length - 1].part, number, text);
  }
  return { before, found };
}

/** Whether a line goes on with the letters of the label above it. */
function goesOn(above: Labelled, text: string, isRow: boolean): boolean {
  const words = wordsOf(text);
  const isEmpty = above.text.replace(DRESSING, '').replace(/[\s[(]/g, '') === '';
  // An empty hold is usual, so a sentence under that is a remark. Under an empty queue it is not understood.
  const isRemark = isEmpty ? above.part !== 'queue' && isProse(words[0] ?? '') : words.some(isProse);
  if (words.length === 0 || isRemark) return false;
  if (isEmpty || above.text.endsWith(',')) return !isRow || /^[IOTJLSZ,\s]+$/i.test(text);
  if (above.part !== 'queue' || isRow) return false;
  const sameLetters = /[A-Z]/.test(above.text) ? /^[IOTJLSZ][IOTJLSZ01]*$/ : /^[iotjlsz]+$/;
  return (words.length > 1 && words.every((word) => word.length === 1)) || sameLetters.test(words.join(''));
}

/**
 * Takes the labelled pieces out of some lines. What is left of a line is the text before its label, or all of it.
 * `isRow` says whether a line could be one of the board's.
 */
export function takeLabelled(
  lines: readonly NumberedLine[],
  isRow: (text: string) => boolean = () => false,
): { rest: (NumberedLine & { hadLabel: boolean })[]; supply: Partial<TypedSupply> } {
  const rest: (NumberedLine & { hadLabel: boolean })[] = [];
  const given: Partial<Record<Part, string>> = {};
  let above: Labelled | undefined;
  const note = ({ part, number, text }: Labelled, isMore: boolean): void => {
    const letters = lettersOf(text) ?? (part === 'queue' && !isMore ? patternOf(text) : null);
    const all = (isMore ? (given[part] ?? '') : '') + (letters ?? '');
    if (letters === null || (part !== 'queue' && all.length > 1)) throw badPieces(part, number, text);
    if (!isMore && (given[part] ?? all) !== all) throw boardProblem('secondLabel', number);
    given[part] = all;
    if (Object.values(given).join('').length > SUPPLY_NUMBERS.count.max)
      throw boardProblem('tooManyPieces', number, SUPPLY_NUMBERS.count.max);
  };

  for (const line of lines) {
    const { before, found } = labelsIn(line);
    if (before === line.text && above && goesOn(above, line.text, isRow(line.text))) {
      note((above = { ...line, part: above.part }), true);
      continue;
    }
    for (const labelled of found) note(labelled, false);
    above = found.at(-1);
    rest.push({ number: line.number, text: before.trim(), hadLabel: before !== line.text });
  }
  const { queue, hold, current = '' } = given;
  return { rest, supply: { hold, queue: current ? current + (queue ?? '') : queue } };
}

const badPieces = (part: Part, line: number, text: string): Error =>
  boardProblem('badPieces', line, quote(text.trim()), part === 'queue');
