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

/** A tunable value. A number must be whole, unless its default or a limit is a fraction. */
export type Param = NumberParam | ChoiceParam | SwitchParam;
export type Params = Readonly<Record<string, Param>>;
export type ParamValue = number | string | boolean;

type ValueOf<P extends Param> = P extends { choices: readonly (infer Choice)[] }
  ? Choice
  : P extends { words: readonly (infer Word)[] }
    ? number | Word
    : P extends { default: boolean }
      ? boolean
      : number;

export type ParamValues<P extends Params = Params> = { -readonly [Name in keyof P]: ValueOf<P[Name]> };

export const isWhole = (param: NumberParam): boolean =>
  !param.takesFractions && [param.default, param.min, param.max].every(Number.isInteger);

export function accepts(param: Param, value: unknown): value is ParamValue {
  if ('choices' in param) return param.choices.some((choice) => choice === value);
  if (!('min' in param)) return typeof value === 'boolean';
  if (typeof value !== 'number') return param.words?.some((word) => word === value) ?? false;
  return value >= param.min && value <= param.max && (Number.isInteger(value) || !isWhole(param));
}

export function describeAllowed(param: Param): string {
  if ('choices' in param) return `one of ${param.choices.map(quote).join(', ')}`;
  if (!('min' in param)) return 'true or false';
  const range = `a ${isWhole(param) ? 'whole ' : ''}number from ${param.min} to ${param.max}`;
  return [range, ...(param.words ?? []).map(quote)].join(', or ');
}

/** A value as an error message shows it. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  return String(value);
}

/** An error whose `cause` is plain data, from which a screen can word it in another language. */
export function errorWithFacts(message: string, key: string, ...facts: unknown[]): Error {
  return new Error(message, { cause: { key, facts } });
}

/** The error for a bad value: it names the value and what is allowed. */
export function refusal(name: string, allowed: string, value: unknown): Error {
  return errorWithFacts(`${name} must be ${allowed}; got ${quote(value)}.`, 'badValue', name, allowed, quote(value));
}

export function checkParam(name: string, param: Param, value: unknown): ParamValue {
  if (accepts(param, value)) return value;
  const error = refusal(name, describeAllowed(param), value);
  if (!('isOpen' in param) || typeof value !== 'string') throw error;
  throw errorWithFacts(
    `${error.message} This copy of Cellfall does not have that one.`,
    'unknownChoice',
    name,
    describeAllowed(param),
    quote(value),
  );
}

/** One that may be left out. */
export function checkChoice(name: string, value: unknown, choices: readonly string[]): void {
  checkParam(name, { default: choices[0], choices }, value ?? choices[0]);
}

export function checkDeclaration(name: string, param: unknown): void {
  const { default: value, min, max, choices, formerly } = Object(param) as Partial<Record<string, unknown>>;
  if (typeof value !== 'boolean' && !Array.isArray(choices) && (typeof min !== 'number' || typeof max !== 'number')) {
    throw new Error(`${name} must be declared as { default, min, max }, { default, choices } or { default: true }.`);
  }
  checkParam(name, param as Param, value);
  if (formerly !== undefined) checkParam(`${name}.formerly`, param as Param, formerly);
}

export function checkObject(name: string, value: unknown): Readonly<Record<string, unknown>> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw refusal(name, 'an object', value);
  return value as Record<string, unknown>;
}

/** The known name that a wrong one was most likely meant to be. */
function nearestName(wrong: string, known: readonly string[]): string | undefined {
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
