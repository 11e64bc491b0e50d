export const PLACES = 256;

const indexes = new Map<string, number>();

/**
 * A small number for a name, so that a world can find its data in an array: a look-up by name would take most of a tick.
 * It is only ever a hint, which the world checks, so two names may share one and nothing that a game does depends on it.
 */
export function indexOfName(name: string): number {
  const index = indexes.get(name) ?? indexes.size % PLACES;
  indexes.set(name, index);
  return index;
}

/** It has a place for every index from the start, because a list with gaps is slower to read. */
export const emptyByIndex = (): null[] => Array.from({ length: PLACES }, () => null);
