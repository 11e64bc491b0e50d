// How values cross into the sandbox and out of it: as JSON, with a mark for each thing that JSON can't say. Both sides run this.

/** `$` says what it stands for. */
export interface Mark {
  readonly $: string;
  readonly id?: number;
  readonly value?: unknown;
}

// As they are before a script's charges are put on them.
export const { parse, stringify } = JSON;
const { getPrototypeOf } = Object;
// eslint-disable-next-line @typescript-eslint/unbound-method -- it is applied to a text
export const has = Function.prototype.call.bind(String.prototype.includes) as (text: string, part: string) => boolean;

type Holder = Record<string, unknown>;

export const ARRAYS = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};
export type ArrayName = keyof typeof ARRAYS;

const refusalAt = (key: string, what: string): Error =>
  new Error(`Only plain data can be kept or sent; ${key ? `"${key}"` : 'this'} is ${what}.`);

/** `markOf` is asked of each object and function. */
export function encode(
  data: unknown,
  markOf?: (value: object, key: string, holder: Holder) => Mark | undefined,
): string {
  return stringify(data, function (this: Holder, key, value: unknown) {
    if (typeof value === 'number') return value - value === 0 ? value : { $: 'number', value: String(value) };
    if (value === undefined) return { $: 'undefined' };
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    const mark = markOf?.(value, key, this);
    if (mark) return mark;
    if (Array.isArray(value)) return value as unknown[];
    if (typeof value !== 'object') throw refusalAt(key, `a ${typeof value}`);
    const { name } = (getPrototypeOf(value) as object | null)?.constructor ?? Object;
    if (name === 'Object') return '$' in value ? { $: 'Object', value: Object.entries(value) } : value;
    if (name === 'Map' || name === 'Set' || name in ARRAYS)
      return { $: name, value: Array.from(value as Set<unknown>) };
    throw refusalAt(key, `an instance of ${name}`);
  });
}

/** Its JSON, or null if that would not say all of it. Outside the sandbox, this is several times as fast as `encode`. */
export function plainText(value: unknown, isMarked?: (value: object) => boolean): string | null {
  if (typeof value === 'string') return stringify(value);
  if (typeof value === 'number') return value - value === 0 ? String(value) : null;
  if (typeof value === 'boolean' || value === null) return String(value);
  if (typeof value !== 'object' || isMarked?.(value)) return null;
  let text = '';
  if (Array.isArray(value)) {
    for (const item of value) {
      const part = plainText(item, isMarked);
      if (part === null) return null;
      text += text ? `,${part}` : part;
    }
    return `[${text}]`;
  }
  if (value.constructor !== Object) return null;
  for (const key in value) {
    const part = key === '$' ? null : plainText((value as Holder)[key], isMarked);
    if (part === null) return null;
    text += `${text && ','}${stringify(key)}:${part}`;
  }
  return `{${text}}`;
}

export function decode(text: string, valueOf?: (mark: Mark, key: string, holder: Holder) => unknown): unknown {
  if (!has(text, '"$"')) return parse(text);
  return parse(text, function (this: Holder, key, mark: Mark | null): unknown {
    if (typeof mark?.$ !== 'string') return mark;
    const items = (Array.isArray(mark.value) ? mark.value : []) as never[];
    if (mark.$ === 'number') return Number(mark.value);
    if (mark.$ === 'Object') return Object.fromEntries(items);
    if (mark.$ === 'Map') return new Map(items);
    if (mark.$ === 'Set') return new Set(items);
    return Object.hasOwn(ARRAYS, mark.$) ? new ARRAYS[mark.$ as ArrayName](items) : valueOf?.(mark, key, this);
  });
}

/** The text of each shared object that has changed, by its number. */
export type Changes = [id: number, text: string][];

/** An object that both sides have a copy of, and its text when they last agreed. */
export interface Shared {
  readonly value: object;
  text: string;
}

/** The world, a context, a number that both sides know a thing by, or else data. */
export type Argument = 'world' | 'context' | number | [data: unknown];
