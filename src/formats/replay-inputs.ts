import { DOWN, UP } from '../engine/input-buffer';

// An input is the milliseconds since the one before, and its action's letter: a capital for a press, a small one for a
// release. Any other value follows in brackets. So `120A45a0B(351)` is three inputs.

export const MAX_ACTIONS = 26;

const [CAPITAL_A, SMALL_A] = ['A'.charCodeAt(0), 'a'.charCodeAt(0)];

export function writeInput(waitMs: number, action: number, value: number): string {
  const letter = String.fromCharCode((value === UP ? SMALL_A : CAPITAL_A) + action);
  return value === UP || value === DOWN ? `${waitMs}${letter}` : `${waitMs}${letter}(${value})`;
}

/** Visits each input, and returns how many characters it could read. */
export function readInputs(inputs: string, visit: (waitMs: number, action: number, value: number) => void): number {
  const pattern = /(\d{1,8})(?:([a-z])|([A-Z])(?:\((\d{1,15})\))?)/y;
  let read = 0;
  for (let match = pattern.exec(inputs); match; match = pattern.exec(inputs)) {
    const [, wait, small, capital, value] = match as Partial<string[]>;
    if (small) visit(Number(wait), small.charCodeAt(0) - SMALL_A, UP);
    if (capital) visit(Number(wait), capital.charCodeAt(0) - CAPITAL_A, Number(value ?? DOWN));
    read = pattern.lastIndex;
  }
  return read;
}
