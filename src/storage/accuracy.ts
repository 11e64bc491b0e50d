import { READERS } from '../formats/backup';
import type { Database } from './database';
import { tryRead } from './records';

/** Notes what a review found, if the history has that game or match. */
export async function keepAccuracy(
  database: Database,
  name: 'games' | 'matches',
  id: string,
  accuracy: number,
): Promise<void> {
  await database.transact([name], 'readwrite', async (stores) => {
    const known = tryRead<object>(READERS[name], [id, await stores[name].get(id)]);
    if ('value' in known) await stores[name].put({ ...known.value, accuracy }, id);
  });
}
