import { isForAnotherCopy } from '../formats/reading/problems';
import { headerOf } from '../formats/reading/versions';
import { BACKUP, READERS, STORE_NAMES, type Backup, type StoreName } from '../formats/saves/backup';
import type { Score } from '../formats/saves/score';
import { asText, checkSetAside, setAsideOf } from '../formats/saves/set-aside';
import type { Database } from './database';
import { recordsIn, keyText, tryRead, type Entry } from './records';

/**
 * All that is stored, and the scores that storage had no room for. Null if storage can't be read. Damaged records go in
 * as set aside, so that whatever is exported can be imported.
 */
export async function exportBackup(
  database: Database,
  unsaved: readonly Score[],
  onProgress?: (share: number) => void,
): Promise<Backup | null> {
  const found = await database.transact(STORE_NAMES, 'readonly', (stores) =>
    Promise.all(STORE_NAMES.map(async (name) => (await recordsIn(stores[name])).map((entry) => ({ name, entry })))),
  );
  if (!found) return null;
  const all = [
    ...unsaved.map((score) => ({ name: 'scores' as const, entry: [score.id, score] as const })),
    ...found.flat(),
  ];
  const stores = Object.fromEntries(STORE_NAMES.map((name) => [name, []])) as unknown as Backup['stores'];
  for (const [index, { name, entry }] of all.entries()) {
    const [store, key, record] = placeOf(name, entry);
    stores[store].push({ key, record });
    onProgress?.(index / all.length);
  }
  return { ...headerOf(BACKUP), savedAt: Date.now(), stores };
}

function placeOf(store: StoreName, entry: Entry): [store: StoreName, key: string, record: unknown] {
  const [key, record] = [keyText(entry[0]), entry[1]];
  const read = tryRead<object>(READERS[store], entry);
  if ('value' in read && store === 'setAside') {
    const aside = checkSetAside(record);
    return [store, key, { ...aside, record: asText(aside.record) }];
  }
  if ('value' in read ? !('id' in read.value) || read.value.id === key : isForAnotherCopy(read.error)) {
    return [store, key, record];
  }
  const [aside, asideKey] = setAsideOf(store, key, asText(record));
  return ['setAside', asideKey, aside];
}
