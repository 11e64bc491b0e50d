// A tab holds a Web Lock on the game that it is playing, so that no other tab offers to continue it. The browser
// frees the lock however the tab ends. A page that is not secure has no locks, and does without.

const PREFIX = 'cellfall-game-';

const locks = (): LockManager | undefined => (navigator as Partial<Navigator>).locks;

/** Holds the lock until the returned function is called. */
export function lockGame(id: string): () => void {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  locks()
    ?.request(PREFIX + id, () => released)
    .catch(() => undefined);
  return release;
}

const awaited = new Set<string>();

/** The ids of the games that are in play somewhere. `onFree` is called when one of them no longer is. */
export async function lockedGames(onFree: () => void): Promise<string[]> {
  const { held = [] } =
    (await locks()
      ?.query()
      .catch(() => undefined)) ?? {};
  const names = held.flatMap(({ name = '', mode }) => (mode === 'exclusive' && name.startsWith(PREFIX) ? name : []));
  for (const name of names.filter((other) => !awaited.has(other))) {
    awaited.add(name);
    void locks()?.request(name, { mode: 'shared' }, () => {
      awaited.delete(name);
      onFree();
    });
  }
  return names.map((name) => name.slice(PREFIX.length));
}
