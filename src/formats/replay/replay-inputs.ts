import { DOWN, UP } from '../../engine/input-buffer';

// An input is the milliseconds since the one before, and its action's letter: a capital for a press, a small one for a
// release. Any other value follows in brackets. So `120A45a0B(351)` is three inputs. After Z, the letters start again with a `'`.
// A press may end in a text, after that text's length in square brackets.

const LETTERS = 26;
export const MAX_ACTIONS = 4 * LETTERS;

const [CAPITAL_A, SMALL_A] = ['A'.charCodeAt(0), 'a'.charCodeAt(0)];

const lettersFrom = (a: number): string[] =>
  Array.from(
    { length: MAX_ACTIONS },
    (_, action) => String.fromCharCode(a + (action % LETTERS)) + "'".repeat(action / LETTERS),
  );
const [PRESSES, RELEASES] = [CAPITAL_A, SMALL_A].map(lettersFrom);

export function writeInput(waitMs: number, action: number, value: number, data?: string): string {
  const letter = (value === UP ? RELEASES : PRESSES)[action];
  const written = value === UP || value === DOWN ? `${waitMs}${letter}` : `${waitMs}${letter}(${value})`;
  return data === undefined ? written : `${written}[${data.length}]${data}`;
}

interface WrittenInput {
  readonly waitMs: number;
  readonly action: number;
  readonly value: number;
  readonly data?: string;
  /** Where the next one begins in the text. */
  readonly end: number;
}

const ZERO = '0'.charCodeAt(0);
const MAX_WAIT_DIGITS = 8;
const VALUE = /\((\d{1,15})\)/y;
const LENGTH = /\[(\d{1,4})\]/y;

/** The input that begins at a place in the text, or null if none does. */
export function readInput(inputs: string, start: number): WrittenInput | null {
  let [at, waitMs] = [start, 0];
  for (let digit; (digit = inputs.charCodeAt(at) - ZERO) >= 0 && digit <= 9; at++) waitMs = waitMs * 10 + digit;
  const letter = inputs.charCodeAt(at);
  let action = letter - (letter >= SMALL_A ? SMALL_A : CAPITAL_A);
  if (at === start || at - start > MAX_WAIT_DIGITS || !(action >= 0 && action < LETTERS)) return null;
  while (inputs[++at] === "'") action += LETTERS;
  if (letter >= SMALL_A) return { waitMs, action, value: UP, end: at };

  VALUE.lastIndex = at;
  const given = inputs[at] === '(' && VALUE.exec(inputs);
  const value = given ? Number(given[1]) : DOWN;
  LENGTH.lastIndex = at = given ? VALUE.lastIndex : at;
  const length = inputs[at] === '[' && LENGTH.exec(inputs);
  if (!length) return { waitMs, action, value, end: at };
  const end = LENGTH.lastIndex + Number(length[1]);
  return end > inputs.length ? null : { waitMs, action, value, data: inputs.slice(LENGTH.lastIndex, end), end };
}
