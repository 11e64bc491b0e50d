import { DOWN, UP } from '../engine/input-buffer';

// An input is the milliseconds since the one before, and its action's letter: a capital for a press, a small one for a
// release. Any other value follows in brackets. So `120A45a0B(351)` is three inputs.

export const MAX_ACTIONS = 26;

const [CAPITAL_A, SMALL_A] = ['A'.charCodeAt(0), 'a'.charCodeAt(0)];

export function writeInput(waitMs: number, action: number, value: number): string {
  const letter = String.fromCharCode((value === UP ? SMALL_A : CAPITAL_A) + action);
  return value === UP || value === DOWN ? `${waitMs}${letter}` : `${waitMs}${letter}(${value})`;
}

interface WrittenInput {
  readonly waitMs: number;
  readonly action: number;
  readonly value: number;
  /** Where the next one begins in the text. */
  readonly end: number;
}

const INPUT = /(\d{1,8})(?:([a-z])|([A-Z])(?:\((\d{1,15})\))?)/y;

/** The input that begins at a place in the text, or null if none does. */
export function readInput(inputs: string, start: number): WrittenInput | null {
  INPUT.lastIndex = start;
  const match = INPUT.exec(inputs);
  if (!match) return null;
  const [, wait, small, capital = '', value = DOWN] = match as Partial<string[]>;
  const action = small ? small.charCodeAt(0) - SMALL_A : capital.charCodeAt(0) - CAPITAL_A;
  return { waitMs: Number(wait), action, value: small ? UP : Number(value), end: INPUT.lastIndex };
}
