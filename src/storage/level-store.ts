import { checkStoredLevel, STORED_LEVEL, type StoredLevel } from '../formats/level-file';
import { versionOf } from '../formats/versions';
import type { Database } from './database';
import { load, putUnlessNewer, tryRead } from './records';

/** Oldest first. */
export async function listLevels(database: Database): Promise<StoredLevel[]> {
  return (await load(database, 'levels', checkStoredLevel)).sort((a, b) => a.createdAt - b.createdAt);
}

/**
 * Changes a level's record, or makes it, and returns whether that worked. What is not given stays as it is stored, so a
 * draft in one tab can't undo a save in another. A record with neither level is deleted.
 */
export async function putLevel(
  database: Database,
  id: string,
  changes: Partial<StoredLevel> | ((stored: StoredLevel) => Partial<StoredLevel>),
): Promise<boolean> {
  const isDone = await database.transact(['levels'], 'readwrite', async ({ levels }) => {
    const known = tryRead(checkStoredLevel, [id, await levels.get(id)]);
    const blank = { version: versionOf(STORED_LEVEL), id, createdAt: Date.now(), saved: null, draft: null };
    const stored = 'value' in known ? known.value : blank;
    const record = { ...stored, ...(typeof changes === 'function' ? changes(stored) : changes) };
    if (record.saved ?? record.draft) return putUnlessNewer(levels, id, record);
    await levels.delete(id);
    return true;
  });
  return isDone ?? false;
}
