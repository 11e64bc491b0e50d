/** A queue and a hold as people write them beside a board. With an empty queue, the pieces are random. */
export interface TypedSupply {
  readonly queue: string;
  readonly hold: string;
}

/** What people put between the letters of a queue. */
export const withoutSeparators = (letters: string): string => letters.replace(/[\s,;>→/-]/g, '');

/** Fumen's own notation has no word for a hold with a random queue. */
const RANDOM = 'random queue';

const QUIZ = /^#Q=\s*\[\s*(?:([IOTJLSZ])\s*)?\]\s*\(\s*(?:([IOTJLSZ])\s*)?\)(?:([IOTJLSZ\s]*)(?:;|$)|([IOTJLSZ]*)\s)/i;

/** The supply in a comment such as `#Q=[T](I)SZO`, and the rest of the comment. */
export function readQuiz(comment: string): TypedSupply & { rest: string } {
  const quiz = QUIZ.exec(comment);
  if (!quiz) return { hold: '', queue: '', rest: comment };
  const [hold, queue] = [quiz.slice(1, 2), quiz.slice(2)].map((parts) =>
    withoutSeparators(parts.join('')).toUpperCase(),
  );
  const rest = comment.slice(quiz[0].length);
  if (rest === RANDOM) return { hold, queue, rest: '' };
  return { ...lastInHand({ queue, hold }), rest };
}

export function writeQuiz({ queue, hold }: TypedSupply): string | undefined {
  if (!/^[IOTJLSZ]+$/.test(queue + hold)) return undefined;
  return queue === '' ? `#Q=[${hold}]();${RANDOM}` : `#Q=[${hold}](${queue[0]})${queue.slice(1)}`;
}

/** What is left once a piece has been played, by way of the hold if need be. */
export function supplyAfter({ queue, hold }: TypedSupply, played: string): TypedSupply {
  if (queue === '') return { queue, hold: hold === played ? '' : hold };
  if (queue.startsWith(played)) return lastInHand({ queue: queue.slice(1), hold });
  if ((hold || queue[1]) !== played) return { queue, hold };
  return lastInHand({ queue: queue.slice(hold ? 1 : 2), hold: queue[0] });
}

/** A piece in the hold with none to come is the last one. */
const lastInHand = ({ queue, hold }: TypedSupply): TypedSupply =>
  queue === '' ? { queue: hold, hold: '' } : { queue, hold };

export function writeSupplyLines({ queue, hold }: TypedSupply): string[] {
  const isKnown = /^[IOTJLSZ]*$/.test(queue + hold);
  return [`Queue: ${(isKnown && queue) || 'random'}`, ...(isKnown && hold ? [`Hold: ${hold}`] : [])];
}
