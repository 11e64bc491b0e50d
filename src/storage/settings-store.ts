import { checkSetting, DEFAULT_SETTINGS, SETTING, type Settings } from '../formats/settings';
import { versionOf } from '../formats/versions';
import type { Database } from './database';
import { load, putUnlessNewer } from './records';

/** A setting that is missing, or can't be read, has its default. */
export async function loadSettings(database: Database): Promise<Settings> {
  const stored = await load(database, 'settings', checkSetting);
  return stored.reduce<Settings>((settings, setting) => ({ ...settings, ...setting }), DEFAULT_SETTINGS);
}

/** Each setting is a record of its own, so a tab writes only what was changed in it. */
export async function saveSettings(database: Database, changes: Partial<Settings>): Promise<void> {
  const records = Object.entries(changes).map(
    ([name, value]) => [name, { version: versionOf(SETTING), value }] as const,
  );
  await database.transact(['settings'], 'readwrite', ({ settings }) =>
    Promise.all(records.map(([name, record]) => putUnlessNewer(settings, name, record))),
  );
}
