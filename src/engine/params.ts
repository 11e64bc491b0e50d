import { closestMatch } from 'leven';

interface Described {
  readonly description?: string;
  /** The name of something that the player brings to a game, which sets it. It then never decides a leaderboard. */
  readonly personal?: string;
  /** For one that was added to mend a system: the value that plays as before, which a replay that lacks it gets. */
  readonly formerly?: ParamValue;
}

export interface NumberParam extends Described {
  readonly default: number;
  readonly min: number;
  readonly max: number;
  readonly unit?: string;
  /** @internal */
  readonly takesFractions?: boolean;
  /** Words that may stand in place of a number. */
  readonly words?: readonly string[];
}

export interface ChoiceParam extends Described {
  readonly default: string;
  readonly choices: readonly string[];
  /** Whether files can add to the choices, so that another copy of the game may have more. */
  readonly isOpen?: boolean;
  /** What a choice means, if that is known. */
  readonly explain?: (choice: string) => string | { readonly en: string } | undefined;
}

export interface SwitchParam extends Described {
  readonly default: boolean;
}

export interface TextParam extends Described {
  readonly default: string;
  readonly maxLength: number;
}

/** Its value is rows as a game's `board` has them, joined by `/`. */
export interface BoardParam extends Described {
  readonly default: string;
  readonly isBoard: true;
}

export const MAX_PARAM_TEXT = 2000;

const isBoardText = (text: string): boolean =>
  /^[.a-z\d/]*$/i.test(text) && text.split('/').every((row, _, [first]) => row.length === first.length);

/** A tunable value. A number must be whole, unless its default or a limit is a fraction. */
export type Param = NumberParam | ChoiceParam | SwitchParam | TextParam | BoardParam;
export type Params = Readonly<Record<string, Param>>;
export type ParamValue = number | string | boolean;

type ValueOf<P extends Param> = P extends { choices: readonly (infer Choice)[] }
  ? Choice
  : P extends { words: readonly (infer Word)[] }
    ? number | Word
    : P extends { default: boolean }
      ? boolean
      : P extends { default: string }
        ? string
        : number;

export type ParamValues<P extends Params = Params> = { -readonly [Name in keyof P]: ValueOf<P[Name]> };

export const isWhole = (param: NumberParam): boolean =>
  !param.takesFractions && [param.default, param.min, param.max].every(Number.isInteger);

export function accepts(param: Param, value: unknown): value is ParamValue {
  if ('choices' in param) return param.choices.some((choice) => choice === value);
  if ('isBoard' in param) return typeof value === 'string' && value.length <= MAX_PARAM_TEXT && isBoardText(value);
  if ('maxLength' in param) return typeof value === 'string' && value.length <= param.maxLength;
  if (!('min' in param)) return typeof value === 'boolean';
  if (typeof value !== 'number') return param.words?.some((word) => word === value) ?? false;
  return value >= param.min && value <= param.max && (Number.isInteger(value) || !isWhole(param));
}

/** What a value must be, in English, by its code. Each language has the same table. */
const ALLOWED = {
  text: () => 'text',
  number: () => 'a number',
  whole: () => 'a whole number',
  boolean: () => 'true or false',
  list: () => 'a list',
  object: () => 'an object',
  oneOf: (choices: readonly string[]) => `one of ${choices.map(quote).join(', ')}`,
  range: (min: number, max: number, mustBeWhole: boolean, words: readonly string[]) =>
    [`a ${mustBeWhole ? 'whole ' : ''}number from ${min} to ${max}`, ...words.map(quote)].join(', or '),
  wholeFrom: (min: number) => `a whole number from ${min} up`,
  atLeast: (min: number) => `at least ${min}`,
  textUpTo: (most: number) => `text of at most ${most} character${most === 1 ? '' : 's'}`,
  charactersUpTo: (most: number) => `at most ${most} characters`,
  listUpTo: (most: number) => `a list of at most ${most}`,
  letters: (letters: string, sets: readonly string[]) =>
    `${sets.length > 0 ? `one of ${sets.map(quote).join(', ')}, a list of pieces, or ` : ''}letters from ${letters}`,
  coloredPieces: (length: number, example: string, colors: string) =>
    `pieces of ${length} letters each, such as ${example}, in the colours ${colors}`,
  board: (most: number) =>
    `rows of one length, of dots and letters, such as "X..X/XX.X", in at most ${most} characters`,
  rows: (most: number) => `a list of rows of one length, of dots and letters, with under ${most} squares in all`,
  distinctPieces: () => 'one or more piece letters, each at most once',
  counterName: () =>
    'a name of up to 24 letters, digits, spaces and hyphens, with a letter among them and no hyphen first',
};

export type AllowedWords = typeof ALLOWED;

/** A code and its facts, as `['listUpTo', 8]`. Plain English will do for a programmer; other languages leave it out. */
export type Allowed =
  string | { [Code in keyof AllowedWords]: readonly [Code, ...Parameters<AllowedWords[Code]>] }[keyof AllowedWords];

export function wordAllowed(allowed: Allowed, words = ALLOWED): string {
  if (typeof allowed === 'string') return allowed;
  const [code, ...facts] = allowed;
  return (words[code] as (...facts: unknown[]) => string)(...facts);
}

export function allowedBy(param: Param): Allowed {
  if ('choices' in param) return ['oneOf', [...param.choices]];
  if ('isBoard' in param) return ['board', MAX_PARAM_TEXT];
  if ('maxLength' in param) return ['textUpTo', param.maxLength];
  return 'min' in param ? ['range', param.min, param.max, isWhole(param), param.words ?? []] : ['boolean'];
}

export const describeAllowed = (param: Param): string => wordAllowed(allowedBy(param));

/** A value as an error shows it: as it is written, or else by its kind. */
export function shown(value: unknown): Allowed {
  if (typeof value === 'string') return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? ['list'] : ['object'];
  return String(value);
}

/** The same in English. */
export function quote(value: unknown): string {
  return wordAllowed(shown(value));
}

/** An error whose `cause` is plain data, from which a screen can word it in another language. */
export function errorWithFacts(message: string, key: string, ...facts: unknown[]): Error {
  return new Error(message, { cause: { key, facts } });
}

/** The error for a bad value: it names the value and what is allowed. */
export function refusal(name: string, allowed: Allowed, value: unknown): Error {
  const message = `${name} must be ${wordAllowed(allowed)}; got ${quote(value)}.`;
  return errorWithFacts(message, 'badValue', name, allowed, shown(value));
}

export function checkParam(name: string, param: Param, value: unknown): ParamValue {
  if (accepts(param, value)) return value;
  const error = refusal(name, allowedBy(param), value);
  if (!('isOpen' in param) || typeof value !== 'string') throw error;
  const message = `${error.message} This copy of Cellfall does not have that one.`;
  throw errorWithFacts(message, 'unknownChoice', name, allowedBy(param), shown(value));
}

/** One that may be left out. */
export function checkChoice(name: string, value: unknown, choices: readonly string[]): void {
  checkParam(name, { default: choices[0], choices }, value ?? choices[0]);
}

export function checkObject(name: string, value: unknown): Readonly<Record<string, unknown>> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw refusal(name, ['object'], value);
  return value as Record<string, unknown>;
}

/** The known name that a wrong one was most likely meant to be. */
export function nearestName(wrong: string, known: readonly string[]): string | undefined {
  return wrong.length > 100 ? undefined : closestMatch(wrong, known, { maxDistance: Math.ceil(wrong.length / 2) });
}

/** Checks that a value is an object with none but the known keys, or their aliases. */
export function checkKeys(
  name: string,
  value: unknown,
  known: readonly string[],
  aliases: readonly string[] = [],
): Readonly<Record<string, unknown>> {
  const fields = checkObject(name, value);
  const unknown = Object.keys(fields).find((key) => !known.includes(key) && !aliases.includes(key));
  if (unknown === undefined) return fields;
  const nearest = nearestName(unknown, [...known, ...aliases]);
  const message = `${name} has no ${quote(unknown)}; it takes ${known.join(', ')}.${nearest ? ` Did you mean "${nearest}"?` : ''}`;
  throw errorWithFacts(message, 'unknownKey', name, unknown, known, nearest);
}

/** Checks the given values and fills in the defaults of the rest. */
export function resolveParams<P extends Params>(name: string, params: P, given: unknown = {}): ParamValues<P> {
  const values = checkKeys(name, given, Object.keys(params));
  const entries = Object.entries(params).map(([key, param]) => [
    key,
    checkParam(`${name}.${key}`, param, values[key] === undefined ? param.default : values[key]),
  ]);
  return Object.fromEntries(entries) as ParamValues<P>;
}

/** Those of the given values that are declared and in range. */
export function acceptedValues(
  params: Params,
  given: Readonly<Record<string, ParamValue>>,
): Record<string, ParamValue> {
  return Object.fromEntries(
    Object.entries(given).filter(([key, value]) => Object.hasOwn(params, key) && accepts(params[key], value)),
  );
}

/** The name of a system, or of anything else that files refer to. */
export function checkName(what: string, name: unknown): string {
  if (typeof name === 'string' && /^[a-z][\w-]*$/i.test(name)) return name;
  throw refusal(`${what}'s name`, 'letters, digits and hyphens, such as "line-clear"', name);
}
