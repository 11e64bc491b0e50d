import { LevelRaised, LinesCleared, PieceHeld, PieceLocked, PieceSpawned, ToppedOut } from '../../components/events';
import { accepts, errorWithFacts, MAX_PARAM_TEXT, quote, refusal, type ParamValue } from '../../engine/params';
import type { Words } from '../../engine/presentation/words';
import type { Rows } from '../../entities/boards';

// A rule as data: when something happens, every so many times, if some things hold, then do some things.

export const COMPARISONS = ['=', '!=', '<', '<=', '>', '>='] as const;

/** The stack is a drawn board, is not, or has all of its cells. */
export const STACK_COMPARISONS = ['=', '!=', '>='] as const;

export interface Condition {
  /** One of the usual values, a counter, or a stat as `grade` or in full as `master-grade.grade`. */
  readonly value: string;
  readonly is: (typeof COMPARISONS)[number];
  /** For a value that is a number, a text here is the name of another value. With rows, `value` is `stack`. */
  readonly to: number | string | Rows;
}

export const WAIT_UNITS = ['seconds', 'pieces', 'lines'] as const;

/** A number, or the name of a value as a condition has it. */
export type Amount = number | string;

export type RuleAction =
  | { readonly do: 'win' }
  | { readonly do: 'lose' }
  | { readonly do: 'points'; readonly amount: Amount }
  | { readonly do: 'add'; readonly counter: string; readonly amount: Amount }
  | { readonly do: 'set'; readonly counter: string; readonly to: Amount }
  | { readonly do: 'multiply'; readonly counter: string; readonly by: Amount }
  | { readonly do: 'divide'; readonly counter: string; readonly by: Amount }
  | { readonly do: 'least'; readonly counter: string; readonly of: Amount }
  | { readonly do: 'greatest'; readonly counter: string; readonly of: Amount }
  | { readonly do: 'show'; readonly counter: string; readonly label?: Words; readonly max?: Amount }
  | { readonly do: 'say'; readonly text: Words }
  | { readonly do: 'notes'; readonly notes: string }
  | { readonly do: 'garbage'; readonly rows: Amount }
  | { readonly do: 'clear'; readonly rows: Amount }
  | { readonly do: 'empty' }
  | { readonly do: 'board'; readonly rows: Rows }
  | { readonly do: 'add-board'; readonly rows: Rows }
  | { readonly do: 'remove-board'; readonly rows: Rows }
  | { readonly do: 'attack'; readonly lines: Amount }
  | { readonly do: 'item'; readonly item: string }
  | { readonly do: 'wait'; readonly amount: Amount; readonly unit: (typeof WAIT_UNITS)[number] }
  | { readonly do: 'next'; readonly pieces: string }
  | { readonly do: 'tune'; readonly param: string; readonly to: ParamValue }
  | { readonly do: 'adjust'; readonly param: string; readonly by: Amount }
  | { readonly do: 'switch'; readonly system: string; readonly on: boolean };

/** All of a rule but its name. */
export interface RuleBody {
  /** One of the usual triggers, or the name of an event. */
  readonly when: string;
  /** For `time`: how far apart. */
  readonly seconds?: Amount;
  /** For `key`: its code, and its name in the key guide. */
  readonly key?: string;
  readonly label?: Words;
  /** It goes on only every so many times. */
  readonly every?: Amount;
  /** All must hold. */
  readonly if?: readonly Condition[];
  readonly then: readonly RuleAction[];
}

export interface Rule extends RuleBody {
  readonly name: string;
}

/** The usual triggers, and the event behind each that has one. */
export const TRIGGERS = {
  start: null,
  spawn: PieceSpawned,
  lock: PieceLocked,
  clear: LinesCleared,
  hold: PieceHeld,
  level: LevelRaised,
  'top-out': ToppedOut,
  time: null,
  key: null,
};

export const RULE_LIMITS = { rules: 100, keyRules: 8, conditions: 12, actions: 12, text: 40, pieces: 50, waiting: 100 };

/** The usual values that a condition can test. */
export const VALUE_NAMES = [
  'score',
  'lines',
  'level',
  'time',
  'height',
  'piece',
  'cleared',
  'spin',
  'combo',
  'chance',
] as const;

/** What a ruleset can be ranked by, beside a counter. */
export const RANKINGS = ['score', 'time', 'survival', 'lines', 'nothing'];

/** With a letter in it, so that it is never taken for a number. */
export const COUNTER = /^(?=.{0,23}\p{L})[\p{L}\p{N}][\p{L}\p{M}\p{N} -]{0,23}$/u;

export function checkCounter(name: string, value: unknown): string {
  const taken = [...new Set([...VALUE_NAMES, ...RANKINGS])];
  if (typeof value === 'string' && COUNTER.test(value) && !taken.includes(value)) return value;
  if (typeof value === 'string' && taken.includes(value))
    throw errorWithFacts(`${name} must be none of ${taken.join(', ')}; got ${quote(value)}.`, 'takenName', value);
  throw refusal(name, ['counterName'], value);
}

export function checkBoard(name: string, rows: unknown): Rows {
  const isList = Array.isArray(rows) && rows.every((row) => typeof row === 'string' && /^[^/]+$/.test(row));
  if (isList && accepts({ default: '', isBoard: true }, rows.join('/'))) return rows as Rows;
  throw refusal(name, ['rows', MAX_PARAM_TEXT], Array.isArray(rows) ? rows.join('/') : rows);
}

/** A name in braces, inside a text. */
export const GAP = /\{([^{}]+)\}/g;

export function checkRuleCount(name: string, rules: readonly (object | undefined)[]): void {
  const bodies = rules.filter((rule) => rule !== undefined) as RuleBody[];
  const withKeys = bodies.filter(({ when }) => when === 'key');
  if (bodies.length > RULE_LIMITS.rules)
    throw refusal(`The rules in ${name}`, `at most ${RULE_LIMITS.rules}`, bodies.length);
  if (withKeys.length > RULE_LIMITS.keyRules)
    throw refusal(`The rules with a key in ${name}`, `at most ${RULE_LIMITS.keyRules}`, withKeys.length);
}
