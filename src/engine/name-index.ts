const indexes = new Map<string, number>();

/**
 * A small number for a name, so that a world can find its data in an array: a look-up by name took most of a tick. It is
 * only ever a hint, which the world checks, so nothing that a game does depends on it.
 */
export function indexOfName(name: string): number {
  const index = indexes.get(name) ?? indexes.size;
  indexes.set(name, index);
  return index;
}
