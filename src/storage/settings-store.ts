import { readSettings, SETTINGS_VERSION, type Settings } from '../formats/settings';
import type { Database } from './database';

export async function loadSettings(database: Database): Promise<ReturnType<typeof readSettings>> {
  return readSettings(await database.readAll('settings'));
}

/** Each setting is a record of its own, so a tab writes only what was changed in it. */
export async function saveSettings(database: Database, changes: Partial<Settings>): Promise<void> {
  await database.transact('settings', 'readwrite', async (store) => {
    await Promise.all(
      Object.entries(changes).map(([name, value]) => store.put({ version: SETTINGS_VERSION, value }, name)),
    );
  });
}
