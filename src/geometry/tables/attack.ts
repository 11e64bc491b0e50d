import type { Spin } from '../spins';
import type { ATTACK_TABLES } from './match-limits';
import { QUAD } from './points';

/** A clear as the tables see it. `combo` and `b2b` are 0 for the first clear of their run. */
export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  readonly combo: number;
  readonly b2b: number;
  readonly allClear: boolean;
}

export type AttackTable = (typeof ATTACK_TABLES)[number];

/** By the number of lines. */
const BASE = { none: [0, 0, 1, 2, 4], mini: [0, 0, 1, 2, 10], full: [0, 2, 4, 6, 10] };

const COMBO_LINES = {
  classic: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  modern: [0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4],
};

/** The natural logarithm by a series, since `Math.log` differs in its last digits between JavaScript engines. */
function ln(value: number): number {
  if (value > 2) return ln(value / 2) + Math.LN2;
  const ratio = (value - 1) / (value + 1);
  let sum = 0;
  for (let odd = 1, power = ratio; odd < 40; odd += 2, power *= ratio * ratio) sum += power / odd;
  return 2 * sum;
}

function chainBonus(b2b: number): number {
  const level = 1 + ln(1 + 0.8 * b2b);
  return Math.floor(level) + (b2b < 2 ? 0 : (1 + (level % 1)) / 3);
}

/** Whether a clear carries a back-to-back chain on. */
export const isHard = ({ lines, spin, allClear }: Omit<Clear, 'combo' | 'b2b'>, table: AttackTable): boolean =>
  lines >= QUAD || spin !== 'none' || (allClear && table === 'charging');

/** The lines that a clear is worth before margin time and rounding, without those for a perfect clear. */
export function strengthOf(clear: Clear, table: AttackTable): number {
  const { lines, spin, combo, b2b } = clear;
  if (lines === 0) return 0;
  const base = BASE[spin][Math.min(lines, QUAD)] + Math.max(lines - QUAD, 0);
  const bonus = b2b < 1 || !isHard(clear, table) ? 0 : table === 'chaining' ? chainBonus(b2b) : 1;
  if (table === 'classic' || table === 'modern')
    return base + bonus + COMBO_LINES[table][Math.min(combo, COMBO_LINES[table].length - 1)];
  const multiplied = (base + bonus) * (1 + combo / 4);
  return combo < 2 ? multiplied : Math.max(multiplied, ln(1 + 1.25 * combo));
}

export const perfectClearLines = (table: AttackTable): number => (table === 'charging' ? 5 : 10);

export const linesOf = (clear: Clear, table: AttackTable): number =>
  Math.floor(strengthOf(clear, table)) + (clear.allClear && clear.lines > 0 ? perfectClearLines(table) : 0);

/** What breaking a chain sends under `charging`, in three parts. */
export function surgeParts(lines: number): number[] {
  const third = Math.round(lines / 3);
  return [third, third, lines - 2 * third];
}
