import type { Params, ParamValues } from '../params';

/** What a declaration is told of its system. Like the world, it is only to be read. */
export interface ViewContext<P extends Params = Params, S extends object = object> {
  readonly params: Readonly<ParamValues<P>>;
  readonly state: Readonly<S>;
}

/** A value, or a function that works it out. */
export type Computed<T, Args extends unknown[]> = T | ((...args: Args) => T);

export function compute<T, Args extends unknown[]>(computed: Computed<T, Args>, ...args: Args): T {
  return typeof computed === 'function' ? (computed as (...args: Args) => T)(...args) : computed;
}
