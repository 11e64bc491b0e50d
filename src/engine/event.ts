import { ownName } from './own-name';

/** A kind of event, named in the past tense. `T` is the plain JSON data that it carries. */
export interface EventType<T extends object = object> {
  readonly name: string;
  /** Never set: it only carries `T` for the type checker. */
  readonly data?: T;
}

export interface GameEvent<T extends object = object> {
  readonly name: string;
  readonly data: T;
}

/** Declares a kind of event. */
export function defineEvent<T extends object>(name: string): EventType<T> {
  return coreEvent(ownName('An event', name));
}

/** Likewise, for one of the game's own, under its bare name. */
export function coreEvent<T extends object>(name: string): EventType<T> {
  return { name };
}

const NONE: readonly never[] = [];

/** The data of those events that are of one type, oldest first. */
export function eventsOf<T extends object>(events: readonly GameEvent[], type: EventType<T>): readonly T[] {
  if (events.length === 0) return NONE;
  let found: T[] | undefined;
  for (let index = 0; index < events.length; index++) {
    const { name, data } = events[index];
    if (name !== type.name) continue;
    if (found) found.push(data as T);
    else found = [data as T];
  }
  return found ?? NONE;
}
