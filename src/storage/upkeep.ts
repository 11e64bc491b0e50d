import { STORE_NAMES } from '../formats/saves/backup';
import type { Database } from './database';

export async function countSetAside(database: Database): Promise<number> {
  return (await database.transact(['setAside'], 'readonly', ({ setAside }) => setAside.count())) ?? 0;
}

/** Returns whether it did. */
export async function deleteEverything(database: Database): Promise<boolean> {
  const cleared = await database.transact(STORE_NAMES, 'readwrite', (stores) =>
    Promise.all(Object.values(stores).map((store) => store.clear())),
  );
  return cleared !== null;
}
