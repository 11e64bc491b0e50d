import { indexOfName } from './name-index';
import { ownName } from './own-name';
import { checkKeys, refusal } from './params';

/** Beside objects and lists, those that a snapshot copies whole. */
const COPIED = /^\[object (Map|Set|Date|\w*Array)\]$/;

/** Checks the first value of some state. A snapshot could not copy a function, and would strip an instance of its class. */
export function checkState<T>(name: string, value: T): T {
  if (typeof value !== 'object' || value === null)
    throw refusal(name, 'an object of plain data, as { count: 0 }', value);
  checkPlain(name, value, []);
  return value;
}

function checkPlain(path: string, value: unknown, holders: readonly object[]): void {
  if (['function', 'symbol', 'bigint'].includes(typeof value)) throw refusal(path, 'plain data', value);
  if (typeof value !== 'object' || value === null) return;
  if (holders.includes(value)) throw new Error(`${path} must be plain data; it holds itself.`);
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype && Object.getPrototypeOf(prototype) && !COPIED.test(Object.prototype.toString.call(value)))
    throw new Error(`${path} must be plain data; got an instance of ${value.constructor.name}.`);
  for (const [key, part] of Object.entries(value)) checkPlain(`${path}.${key}`, part, [...holders, value]);
}

/** Data that a world has exactly one of. */
export interface Resource<T extends object = object> {
  readonly name: string;
  /** Whether snapshots and hashes cover it. */
  readonly isState: boolean;
  readonly create: () => T;
  /** Whether its value is an {@link External}. */
  readonly isExternal: boolean;
  /** Whether each player has one of their own. */
  readonly perPlayer?: boolean;
  /** @internal */
  readonly index: number;
}

type Sharing = Pick<Resource, 'perPlayer'>;

/** Declares a piece of game state. It must be plain JSON data. */
export function defineResource<T extends object>(name: string, initial: T, options: Sharing = {}): Resource<T> {
  checkKeys(`${name}'s options`, options, ['perPlayer']);
  return coreResource(ownName('A resource', name), checkState(name, initial), options);
}

/** Likewise, for one of the game's own, under its bare name. */
export function coreResource<T extends object>(name: string, initial: T, { perPlayer }: Sharing = {}): Resource<T> {
  const create = (): T => structuredClone(initial);
  return { name, isState: true, isExternal: false, perPlayer, create, index: indexOfName(name) };
}

/** Declares data that is worked out from the state, and so stays out of snapshots and hashes. */
export function defineDerived<T extends object>(name: string, create: () => T): Resource<T> {
  return { name, isState: false, isExternal: false, create, index: indexOfName(name) };
}

/** State that lives outside the world's own data, and so looks after itself. */
export interface External<S extends object = object> {
  /** JSON-safe. */
  snapshot(): S;
  restore(snapshot: S): void;
  hash(): string;
  dispose(): void;
}

/** A world must ask for it before its first snapshot. */
export function defineExternal<T extends External>(name: string, create: () => T): Resource<T> {
  return { name, isState: true, isExternal: true, create, index: indexOfName(name) };
}
