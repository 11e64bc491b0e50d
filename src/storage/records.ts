import { isForAnotherCopy } from '../formats/reading/problems';
import type { StoreName } from '../formats/saves/backup';
import { setAsideOf } from '../formats/saves/set-aside';
import { loadSandboxFor } from '../rulesets/scripts/fetch-sandbox';
import type { Database, ObjectStore } from './database';

export type Reader<T> = (record: unknown, key: string) => T;
export type Entry = readonly [key: IDBValidKey, record: unknown];

interface Source {
  getAllKeys: (query?: string) => Promise<IDBValidKey[]>;
  getAll: (query?: string) => Promise<unknown[]>;
}

export async function recordsIn(source: Source, query?: string): Promise<Entry[]> {
  const [keys, records] = await Promise.all([source.getAllKeys(query), source.getAll(query)]);
  return keys.map((key, index) => [key, records[index]]);
}

export const keyText = (key: IDBValidKey): string => (typeof key === 'string' ? key : JSON.stringify(key));

/** What a reader makes of a record, or the error. */
export function tryRead<T>(read: Reader<T>, [key, record]: Entry): { value: T } | { error: unknown } {
  try {
    return { value: read(record, keyText(key)) };
  } catch (error) {
    return { error };
  }
}

export function readOrNull<T>(read: Reader<T>, key: IDBValidKey, record: unknown): T | null {
  const result = tryRead(read, [key, record]);
  return 'value' in result ? result.value : null;
}

/** The records that can be read. The others are reported, and the damaged ones among them set aside. */
export function sift<T>(database: Database, store: StoreName, read: Reader<T>, entries: readonly Entry[]): T[] {
  return entries.flatMap((entry) => {
    const result = tryRead(read, entry);
    if ('value' in result) return [result.value];
    database.report({ store, key: keyText(entry[0]), error: result.error });
    if (!isForAnotherCopy(result.error)) void setAside(database, store, read, entry[0]);
    return [];
  });
}

function setAside(database: Database, store: StoreName, read: Reader<unknown>, key: IDBValidKey): Promise<unknown> {
  return database.transact([store, 'setAside'], 'readwrite', async (stores) => {
    const record: unknown = await stores[store].get(key);
    // Another tab may have moved or replaced it since.
    if ((await stores[store].count(key)) === 0 || 'value' in tryRead(read, [key, record])) return;
    await stores.setAside.put(...setAsideOf(store, keyText(key), record));
    await stores[store].delete(key);
  });
}

/** A store's sound records, or with a key at most that one. Empty if storage fails. */
export async function load<T>(database: Database, store: StoreName, read: Reader<T>, key?: string): Promise<T[]> {
  const entries = await database.transact([store], 'readonly', (stores) => recordsIn(stores[store], key));
  // If it can't be fetched, the records that need it are reported, and left as they are.
  await loadSandboxFor(entries).catch(() => undefined);
  return sift(database, store, read, entries ?? []);
}

/** Writes a record, unless a newer release has written one under that key. Returns whether it did. */
export async function putUnlessNewer(store: ObjectStore, key: string, record: { version: number }): Promise<boolean> {
  const { version } = Object(await store.get(key)) as { version?: unknown };
  if (typeof version === 'number' && version > record.version) return false;
  await store.put(record, key);
  return true;
}
