import * as v from 'valibot';
import { accepts, allowedBy, shown, type Allowed, type NumberParam, type ParamValue } from '../../engine/params';
import { cleanName } from '../saves/player-name';
import { problem, type Noun } from './problems';
import { upgrade, type Format } from './versions';

// The parts that schemas are made of. A schema's message says what a value must be.

/** A message can only be text, so a code and its facts travel in it as JSON. */
export const must = (allowed: Allowed): string => JSON.stringify(allowed);

export const anyText = v.string(must(['text']));
export const flag = v.boolean(must(['boolean']));
export const figure = v.pipe(v.number(must(['number'])), v.finite(must(['number'])));

export function text(maxLength = 1000): v.GenericSchema<string> {
  return v.pipe(anyText, v.maxLength(maxLength, must(['textUpTo', maxLength])));
}

export function count(max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  const allowed = must(max < Number.MAX_SAFE_INTEGER ? ['range', 0, max, true, []] : ['wholeFrom', 0]);
  return v.custom((value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= max, allowed);
}

/** A number that a parameter's declaration allows. */
export function required(param: NumberParam): v.GenericSchema<number> {
  return v.custom<number>((value) => accepts(param, value), must(allowedBy(param)));
}

/** Likewise, but one that is left out has the default. */
export function between(param: NumberParam): v.OptionalSchema<v.GenericSchema<number>, number> {
  return v.optional(required(param), param.default);
}

/** Text that people type and see, as it is stored: on one line, and no longer than so many characters. */
export function label(maxCharacters: number): v.GenericSchema<string> {
  const allowed = must(['textUpTo', maxCharacters]);
  return v.pipe(
    anyText,
    v.check((typed) => cleanName(typed, maxCharacters) === cleanName(typed, maxCharacters * 2), allowed),
    v.transform((typed) => cleanName(typed, maxCharacters)),
  );
}

/** A system's parameters, whatever system that is. */
export const paramValues = v.record(
  v.string(),
  v.custom<ParamValue>(
    (value) => typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value),
    'a number, text, true or false',
  ),
  must(['object']),
);

/** Milliseconds since 1970, within what a Date can hold. */
export const date = count(8.64e15);

export function oneOf<const T extends string>(...choices: T[]): v.GenericSchema<T> {
  return v.picklist(choices, must(['oneOf', choices]));
}

/** The length is checked first, so that too long a list is refused at once. */
export function listOf<T>(item: v.GenericSchema<unknown, T>, maxLength: number): v.GenericSchema<unknown, T[]> {
  const isShort = (list: unknown): boolean => !Array.isArray(list) || list.length <= maxLength;
  return v.pipe(v.custom(isShort, must(['listUpTo', maxLength])), v.array(item, must(['list'])));
}

/** An object with these fields and no others. */
export function fields<const Entries extends v.ObjectEntries>(entries: Entries): v.StrictObjectSchema<Entries, string> {
  return v.strictObject(entries, must(['object']));
}

/** A part that has a reader of its own, whose error then stands. */
export const readBy = <T>(read: (data: unknown) => T): v.GenericSchema<unknown, T> =>
  v.pipe(v.unknown(), v.transform(read));

/** Upgrades data to today's version and checks it. The error names the first field that is wrong. */
export function readShape<T>(format: Format, schema: v.GenericSchema<unknown, T>, data: unknown): T {
  return checkShape(format.noun, schema, upgrade(format, data));
}

/** Likewise for data that has no version. */
export function checkShape<T>(noun: Noun, schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue) ?? noun;
  if (issue.expected === 'never') throw problem('extraField', path, noun);
  if (issue.input === undefined) throw problem('missingField', path);
  const allowed = issue.message.startsWith('[') ? (JSON.parse(issue.message) as Allowed) : issue.message;
  const isTooLong = Array.isArray(issue.input) && allowed[0] === 'listUpTo';
  throw problem('badField', path, allowed, shown(isTooLong ? (issue.input as unknown[]).length : issue.input));
}
