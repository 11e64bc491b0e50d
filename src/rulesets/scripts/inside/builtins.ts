// The language as a script has it: with a console, no clock or chance, and a price on the work that its own functions do.

const refuse = (advice: string) => (): never => {
  throw new Error(advice);
};

/** Their time does not grow with the size of what they are called on. */
const FREE = ['constructor', 'at', 'push', 'pop', 'charAt', 'charCodeAt', 'codePointAt', 'valueOf', 'subarray'];
const SEARCHES = ['indexOf', 'lastIndexOf', 'includes', 'split', 'replace', 'replaceAll'];
/** Of so many items, a function's own loop costs one step. */
const ITEMS_A_STEP = 4;

type Method = (this: unknown, ...values: unknown[]) => unknown;

const sizeOf = (value: unknown): number =>
  typeof value === 'function' ? 0 : Math.max(Number((value as { length?: number } | null)?.length) || 0, 0);

/** QuickJS counts a call of one of its own functions as one step, however long the list. */
export function chargeForBuiltins(spend: (steps: number) => void, tick: () => void): void {
  const { apply } = Reflect;
  function charge(owner: object, key: string | symbol): void {
    const method = Object.getOwnPropertyDescriptor(owner, key)?.value as Method | undefined;
    if (typeof method !== 'function' || FREE.includes(key as string)) return;
    const isSearch = owner === String.prototype && SEARCHES.includes(key as string);
    const goesByLength = owner !== Object && owner !== JSON;
    const weight = key === 'sort' || key === 'toSorted' ? 10 : 1 / ITEMS_A_STEP;
    (owner as Record<typeof key, Method>)[key] = function (...values) {
      let size = goesByLength ? sizeOf(this) : 0;
      if (isSearch) size *= sizeOf(values[0]) || 1;
      for (let at = 0; goesByLength && at < values.length; at++) size += sizeOf(values[at]);
      if (size > 16) spend(size * weight);
      else tick();
      return apply(method, this, values);
    };
  }
  const TypedArray = Object.getPrototypeOf(Uint8Array) as typeof Array;
  for (const owner of [Array.prototype, TypedArray.prototype, String.prototype, Array, TypedArray, Object, JSON])
    for (const key of Reflect.ownKeys(owner)) charge(owner, key);

  // These two would walk the lists within a list for free.
  const flatten = (list: unknown[], depth: number, flat: unknown[]): unknown[] => {
    list.forEach((item) => (depth > 0 && Array.isArray(item) ? flatten(item, depth - 1, flat) : flat.push(item)));
    return flat;
  };
  (Array.prototype.flat as unknown) = function (this: unknown[], depth = 1) {
    return flatten(this, depth, []);
  };
  (Array.prototype.flatMap as unknown) = function (this: unknown[], change: Method, self: unknown) {
    return flatten(this.map(change, self), 1, []);
  };
}

export const NO_DATE = 'Date would put the game out of step. Use world.clock.timeMs.';
export const NO_RANDOM =
  'Math.random would put the game out of step. Use random(count), from the second argument of run.';

export function removeWhatDiffers(): void {
  Object.assign(Math, { random: refuse(NO_RANDOM) });
  Object.defineProperty(globalThis, 'Date', { get: refuse(NO_DATE) });
  for (const name of ['setTimeout', 'setInterval'])
    Object.defineProperty(globalThis, name, {
      get: refuse(`A script has no ${name}. Give a system everyMs or dueAtMs.`),
    });
  for (const name of ['eval', 'BigInt', 'WeakRef', 'FinalizationRegistry', 'SharedArrayBuffer'])
    Reflect.deleteProperty(globalThis, name);
  // They would free a column, which is not QuickJS' own.
  for (const name of ['transfer', 'transferToFixedLength']) Reflect.deleteProperty(ArrayBuffer.prototype, name);
}

function describe(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number' || value instanceof Error) return String(value);
  if (typeof value !== 'object') return typeof value === 'boolean' ? String(value) : typeof value;
  const isList = (part: unknown): part is Iterable<unknown> =>
    typeof part === 'object' && Symbol.iterator in Object(part);
  return JSON.stringify(value, (_key, part: unknown) => (isList(part) ? Array.from(part) : part));
}

export function addConsole(write: (text: string) => unknown): void {
  const log = (...values: unknown[]): unknown => write(values.map(describe).join(' '));
  Object.assign(globalThis, { console: { log, debug: log, info: log, warn: log, error: log, table: log } });
}
