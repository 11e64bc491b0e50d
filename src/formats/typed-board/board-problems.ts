import { errorWithFacts, quote } from '../../engine/params';

/** Why a pasted board or fumen can't be read, in English. Apart from the other problems, which load with the menu. */
const PROBLEMS = {
  noBoard: () => 'This is not a level, a fumen, or a board with rows of 10 squares such as "XXX....XXX".',
  badSquare: (line: number, mark: string) =>
    `Line ${line} has ${quote(mark)}. A square is . or _ for empty, X, G or # for grey, or one of IOTJLSZ.`,
  badRow: (line: number, squares: number, width: number) =>
    `Line ${line} has ${squares} square${squares === 1 ? '' : 's'}, and a row has ${width}.`,
  secondBoard: (line: number) => `Line ${line} begins more rows after a gap. Give one board, with no empty line in it.`,
  notFumen: () => 'This is not a fumen of a known version: it has no "v115@" or "v110@".',
  damagedFumen: () => 'This fumen is cut off or damaged. Copy the whole of it again.',
  fumenTooLong: (characters: number, pages: number) =>
    `This fumen is too long: the limits are ${characters} characters and ${pages} pages.`,
  badQuiz: (got: string) => `This fumen's pieces, ${got}, can't be read. They are written as "#Q=[T](I)SZ".`,
  badPieces: (line: number, got: string, isQueue: boolean) =>
    isQueue
      ? `Line ${line} has ${got} for the queue. A queue is letters from IOTJLSZ, as in "Queue: T, I, O".`
      : `Line ${line} has ${got} for a piece. It must be one letter from IOTJLSZ.`,
  secondLabel: (line: number) => `Line ${line} gives the queue or the hold a second time. Give each once.`,
  tooManyPieces: (line: number, most: number) => `Line ${line} makes too many pieces: the limit is ${most}.`,
};

export type BoardProblems = typeof PROBLEMS;

export function boardProblem<Key extends keyof BoardProblems>(
  key: Key,
  ...facts: Parameters<BoardProblems[Key]>
): Error {
  return errorWithFacts((PROBLEMS[key] as (...facts: unknown[]) => string)(...facts), key, ...facts);
}
