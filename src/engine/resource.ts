/** Data that a world has exactly one of. */
export interface Resource<T extends object = object> {
  readonly name: string;
  /** Whether snapshots and hashes cover it. */
  readonly isState: boolean;
  readonly create: () => T;
}

/** Declares a piece of game state. It must be plain JSON data. */
export function defineResource<T extends object>(name: string, initial: T): Resource<T> {
  return { name, isState: true, create: () => structuredClone(initial) };
}

/** Declares data that is worked out from the state, and so stays out of snapshots and hashes. */
export function defineDerived<T extends object>(name: string, create: () => T): Resource<T> {
  return { name, isState: false, create };
}
