/** A queue and a hold as people write them beside a board. With an empty queue, the pieces are random. */
export interface TypedSupply {
  readonly queue: string;
  readonly hold: string;
}

/** What people put between the letters of a queue. */
export const withoutSeparators = (letters: string): string => letters.replace(/[\s,;>→/-]/g, '');

/** Fumen's own notation has no word for a hold with a random queue. */
const RANDOM = 'random queue';

/** The supply in a comment such as `#Q=[T](I)SZO`, and the rest of the comment. */
export function readQuiz(comment: string): TypedSupply & { rest: string } {
  const quiz = /^#Q=\s*\[\s*([IOTJLSZ]?)\s*\]\s*\(\s*([IOTJLSZ]?)\s*\)([IOTJLSZ]*)(?:;|\s|$)/i.exec(comment);
  if (!quiz) return { hold: '', queue: '', rest: comment };
  const [hold, queue] = [quiz[1], quiz[2] + quiz[3]].map((letters) => letters.toUpperCase());
  const rest = comment.slice(quiz[0].length);
  if (rest === RANDOM) return { hold, queue, rest: '' };
  // Otherwise a piece in the hold with none to come is the last one.
  return queue === '' ? { hold: '', queue: hold, rest } : { hold, queue, rest };
}

export function writeQuiz({ queue, hold }: TypedSupply): string | undefined {
  if (!/^[IOTJLSZ]+$/.test(queue + hold)) return undefined;
  return queue === '' ? `#Q=[${hold}]();${RANDOM}` : `#Q=[${hold}](${queue[0]})${queue.slice(1)}`;
}

const LABELLED = /^[\s>*_`]*(?:(queue|next|pieces|jono|palat)|hold|varasto)[\s*_`]*[:=][\s*_`]*(.*?)[\s.*_`]*$/i;

/** What a line such as `Queue: T, I, O`, `Hold: T` or `#Q=[T](I)O` says. Null for any other line. */
export function readSupplyLine(line: string): Partial<TypedSupply> | null {
  const quiz = readQuiz(line);
  if (quiz.rest !== line) return { queue: quiz.queue, hold: quiz.hold };
  const [, isQueue, value] = (LABELLED.exec(line) ?? []) as Partial<string[]>;
  if (value === undefined) return null;
  const letters = /^(random|none|empty)$/i.test(value) ? '' : withoutSeparators(value).toUpperCase();
  if (!/^[IOTJLSZ]*$/.test(letters)) return null;
  return isQueue ? { queue: letters } : { hold: letters };
}

export function writeSupplyLines({ queue, hold }: TypedSupply): string[] {
  const isKnown = /^[IOTJLSZ]*$/.test(queue + hold);
  return [`Queue: ${(isKnown && queue) || 'random'}`, ...(isKnown && hold ? [`Hold: ${hold}`] : [])];
}
