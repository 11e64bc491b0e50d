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

export function defineEvent<T extends object>(name: string): EventType<T> {
  return { name };
}

const NONE: readonly never[] = [];

/** The data of those events that are of one type, oldest first. */
export function eventsOf<T extends object>(events: readonly GameEvent[], type: EventType<T>): readonly T[] {
  if (events.length === 0) return NONE;
  const found: T[] = [];
  for (const event of events) if (event.name === type.name) found.push(event.data as T);
  return found;
}
