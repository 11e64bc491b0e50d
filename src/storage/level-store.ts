import { canonicalJson, digest } from '../engine/digest';
import { checkStoredLevel, STORED_LEVEL, type Level, type StoredLevel } from '../formats/level/level-file';
import { isSame } from '../formats/reading/is-same';
import { versionOf } from '../formats/reading/versions';
import { checkDrillRecord, newDrillRecord, type DrillRecord } from '../formats/saves/drill-record';
import type { Database, ObjectStore } from './database';
import { load, putUnlessNewer, readOrNull } from './records';

/** Oldest first. */
export async function listLevels(database: Database): Promise<StoredLevel[]> {
  return (await load(database, 'levels', checkStoredLevel)).sort((a, b) => a.createdAt - b.createdAt);
}

export async function loadLevel(database: Database, id: string): Promise<StoredLevel | undefined> {
  return (await load(database, 'levels', checkStoredLevel, id)).at(0);
}

type Changes = Partial<Pick<StoredLevel, 'saved' | 'draft'>>;

async function read(levels: ObjectStore, id: string): Promise<StoredLevel> {
  const known = readOrNull(checkStoredLevel, id, await levels.get(id));
  return known ?? { version: versionOf(STORED_LEVEL), id, createdAt: Date.now(), saved: null, draft: null };
}

/** A record with neither level is deleted. */
async function write(levels: ObjectStore, record: StoredLevel): Promise<boolean> {
  if (record.saved ?? record.draft) return putUnlessNewer(levels, record.id, record);
  await levels.delete(record.id);
  return true;
}

/** Changes a level's record, or makes it, and returns whether that worked. What is not given stays as it is stored. */
export function putLevel(
  database: Database,
  id: string,
  changes: Changes | ((stored: StoredLevel) => Changes),
): Promise<boolean> {
  return database.change(['levels'], async ({ levels }) => {
    const stored = await read(levels, id);
    return write(levels, { ...stored, ...(typeof changes === 'function' ? changes(stored) : changes) });
  });
}

/**
 * Likewise for an editor, whose draft was `lastDraft`. Any other draft in the record is another tab's. That becomes a level of
 * its own, until its tab takes it back.
 */
export function putEditedLevel(
  database: Database,
  id: string,
  changes: Changes & Pick<StoredLevel, 'draft'>,
  lastDraft: Level | null,
): Promise<boolean> {
  const idAside = (draft: Level): string => `${id}-${digest(canonicalJson(draft))}`;
  return database.change(['levels'], async ({ levels }) => {
    const stored = await read(levels, id);
    const ownAside = lastDraft && (await read(levels, idAside(lastDraft)));
    if (ownAside && !ownAside.saved && isSame(ownAside.draft, lastDraft)) await levels.delete(ownAside.id);
    if (stored.draft && ![lastDraft, changes.draft, changes.saved].some((own) => isSame(own, stored.draft))) {
      const aside = await read(levels, idAside(stored.draft));
      if (!aside.saved && !aside.draft) await write(levels, { ...aside, draft: stored.draft });
    }
    return write(levels, { ...stored, ...changes });
  });
}

/** Changes a drill's record as it is stored, which another tab may have added to. Null if that failed. */
export function changeDrillRecord(
  database: Database,
  id: string,
  change: (record: DrillRecord) => DrillRecord,
): Promise<DrillRecord | null> {
  return database.transact(['drills'], 'readwrite', async ({ drills }) => {
    const record = change(readOrNull(checkDrillRecord, id, await drills.get(id)) ?? newDrillRecord(id));
    return (await putUnlessNewer(drills, id, record)) ? record : null;
  });
}
