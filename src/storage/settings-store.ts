import { versionOf } from '../formats/reading/versions';
import { checkSetting, DEFAULT_SETTINGS, SETTING, type Settings } from '../formats/settings/settings';
import type { Database } from './database';
import { load, putUnlessNewer, readOrNull } from './records';

const recordOf = (value: unknown): { version: number; value: unknown } => ({ version: versionOf(SETTING), value });

/** A setting that is missing, or can't be read, has its default. */
export async function loadSettings(database: Database): Promise<Settings> {
  const stored = await load(database, 'settings', checkSetting);
  if (!stored.some((setting) => 'findGaps' in setting)) stored.push(await settleFindGaps(database));
  return stored.reduce<Settings>((settings, setting) => ({ ...settings, ...setting }), DEFAULT_SETTINGS);
}

/** It is on for a new player. One who has played without it keeps the feel that they know. */
async function settleFindGaps(database: Database): Promise<Partial<Settings>> {
  const settled = await database.transact(['settings', 'scores', 'games'], 'readwrite', async (stores) => {
    // Another tab has just settled it, or a newer release.
    if ((await stores.settings.count('findGaps')) > 0) return {};
    const counts = await Promise.all(Object.values(stores).map((store) => store.count()));
    const findGaps = counts.every((count) => count === 0);
    await stores.settings.put(recordOf(findGaps), 'findGaps');
    return { findGaps };
  });
  return settled ?? {};
}

/** Each setting is a record of its own, so a tab writes only what was changed in it. */
export async function saveSettings(database: Database, changes: Partial<Settings>): Promise<void> {
  await database.change(['settings'], ({ settings }) =>
    Promise.all(Object.entries(changes).map(([name, value]) => putUnlessNewer(settings, name, recordOf(value)))),
  );
}

/** Edits a setting as it is stored now, so that another tab's edit stays. Returns the result, or null if storage fails. */
export function editSetting<Name extends keyof Settings>(
  database: Database,
  name: Name,
  edit: (value: Settings[Name]) => Settings[Name],
): Promise<Settings[Name] | null> {
  return database.transact(['settings'], 'readwrite', async ({ settings }) => {
    const stored = readOrNull(checkSetting, name, await settings.get(name));
    const value = edit({ ...DEFAULT_SETTINGS, ...stored }[name]);
    return (await putUnlessNewer(settings, name, recordOf(value))) ? value : null;
  });
}
