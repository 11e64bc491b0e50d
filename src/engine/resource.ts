import { indexOfName } from './name-index';
import { ownName } from './own-name';
import { checkState } from './plain-data';

/** Data that a world has exactly one of. */
export interface Resource<T extends object = object> {
  readonly name: string;
  /** Whether snapshots and hashes cover it. */
  readonly isState: boolean;
  readonly create: () => T;
  /** Whether its value is an {@link External}. */
  readonly isExternal: boolean;
  /** @internal */
  readonly index: number;
}

/** Declares a piece of game state. It must be plain JSON data. */
export function defineResource<T extends object>(name: string, initial: T): Resource<T> {
  return coreResource(ownName('A resource', name), checkState(name, initial));
}

/** Likewise, for one of the game's own, under its bare name. */
export function coreResource<T extends object>(name: string, initial: T): Resource<T> {
  return { name, isState: true, isExternal: false, create: () => structuredClone(initial), index: indexOfName(name) };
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
