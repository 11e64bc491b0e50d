import { readSettings, SETTINGS_VERSION, type Settings } from '../formats/settings';
import type { Database } from './database';

export async function loadSettings(database: Database): Promise<ReturnType<typeof readSettings>> {
  const records = await database.transact('settings', 'readonly', async (store) => {
    const [names, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return new Map<unknown, unknown>(names.map((name, index) => [name, values[index]]));
  });
  return readSettings(records ?? new Map());
}

/** Each setting is a record of its own, so a tab writes only what was changed in it. */
export async function saveSettings(database: Database, changes: Partial<Settings>): Promise<void> {
  await database.transact('settings', 'readwrite', async (store) => {
    await Promise.all(
      Object.entries(changes).map(([name, value]) => store.put({ version: SETTINGS_VERSION, value }, name)),
    );
  });
}
