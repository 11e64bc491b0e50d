import { canonicalJson, digest } from '../engine/digest';
import { checkStoredLevel } from '../formats/level/level-file';
import { isSame } from '../formats/reading/is-same';
import { STORE_NAMES, type Backup, type StoreName } from '../formats/saves/backup';
import { checkDrillRecord, joinDrillRecords } from '../formats/saves/drill-record';
import { checkPastGame } from '../formats/saves/past-game';
import { checkUnfinishedGame } from '../formats/saves/unfinished-game';
import { checkSetting, type SettingName } from '../formats/settings/settings';
import { withRulesetsPlaced } from './backup-rulesets';
import { joinSetting } from './backup-settings';
import type { Database, ObjectStore, Stores } from './database';
import { mergeGames } from './game-store';
import { keyText, readOrNull, recordsIn, type Entry, type Reader } from './records';

/** How many records each store gained or had updated, and the settings in which this browser's choice stood against the backup's. */
export type Gains = Record<StoreName, number> & { readonly kept: SettingName[] };

/** So many writes go at once. One at a time would keep the other tabs waiting several times as long. */
const BATCH = 500;

type Filed = Backup['stores'][StoreName][number];

function both<T>(read: Reader<T>, key: string, here: unknown, theirs: unknown): [T, T] | null {
  const [a, b] = [readOrNull(read, key, here), readOrNull(read, key, theirs)];
  return a && b && [a, b];
}

/** Where both sides have a record under one key, the one here stays, unless its store gives another to put there. */
const REPLACEMENTS: Partial<
  Record<StoreName, (key: string, here: unknown, theirs: unknown, kept: SettingName[]) => unknown>
> = {
  settings(key, here, theirs, kept) {
    const [name, pair] = [key as SettingName, both(checkSetting, key, here, theirs)];
    if (!pair || !(name in pair[0])) return null;
    const { value, isPartial } = joinSetting(name, pair[0][name], pair[1][name]);
    if (isPartial) kept.push(name);
    return !isSame(value, pair[0][name]) && { ...(here as object), value };
  },
  games(key, here, theirs) {
    const pair = both(checkPastGame, key, here, theirs);
    return pair && canonicalJson(mergeGames(...pair)) !== canonicalJson(pair[0]) && mergeGames(...pair);
  },
  drills(key, here, theirs) {
    const pair = both(checkDrillRecord, key, here, theirs);
    return pair && !isSame(joinDrillRecords(...pair), pair[0]) && joinDrillRecords(...pair);
  },
  unfinished(key, here, theirs) {
    const pair = both(checkUnfinishedGame, key, here, theirs);
    return pair && pair[1].savedAt > pair[0].savedAt && theirs;
  },
};

/** Adds what a checked backup has and storage lacks, in one transaction. Null if that failed, and nothing changed. */
export function mergeBackup(
  database: Database,
  backup: Backup,
  onProgress?: (share: number) => void,
): Promise<Gains | null> {
  const total = Object.values(backup.stores).flat().length;
  return database.transact(STORE_NAMES, 'readwrite', async (stores) => {
    const gains = { ...Object.fromEntries(STORE_NAMES.map((name) => [name, 0])), kept: [] } as unknown as Gains;
    const finished = new Set(await saveIdsOf(stores.games));
    const incoming = await placed(backup, stores, finished);
    let done = 0;
    for (const name of STORE_NAMES) {
      const store = stores[name];
      const keysHere = new Set((await store.getAllKeys()).map(keyText));
      const merge = async ({ key, record }: Filed): Promise<void> => {
        const next = keysHere.has(key) ? REPLACEMENTS[name]?.(key, await store.get(key), record, gains.kept) : record;
        keysHere.add(key);
        if (!next) return;
        await (store.keyPath ? store.put({ ...next, id: key }) : store.put(next, key));
        gains[name]++;
      };
      for (let from = 0; from < incoming[name].length; from += BATCH) {
        done += (await Promise.all(incoming[name].slice(from, from + BATCH).map(merge))).length;
        onProgress?.(done / total);
      }
    }
    // A game that was finished elsewhere must not be finished, and ranked, again here.
    const saves = new Set(await stores.unfinished.getAllKeys());
    for (const id of await saveIdsOf(stores.games))
      if (saves.has(id) && !finished.has(id)) await stores.unfinished.delete(id);
    return gains;
  });
}

/** The backup's records under the keys that they get here, without the saves of games that are `finished`. */
async function placed(
  backup: Backup,
  stores: Stores<StoreName>,
  finished: ReadonlySet<string>,
): Promise<Backup['stores']> {
  const rulesetsHere = new Map((await recordsIn(stores.rulesets)).map(([key, record]) => [keyText(key), record]));
  const levelsHere = new Map(
    (await recordsIn(stores.levels)).map((entry) => [contentOfLevel(entry), keyText(entry[0])]),
  );
  const incoming = withRulesetsPlaced(backup.stores, rulesetsHere);
  return {
    ...incoming,
    levels: incoming.levels.map(({ key, record }) => placeLevel(key, record, levelsHere)),
    unfinished: incoming.unfinished.filter(({ key }) => !finished.has(key)),
  };
}

async function saveIdsOf(games: ObjectStore): Promise<string[]> {
  return (await recordsIn(games)).flatMap((entry) => readOrNull(checkPastGame, ...entry)?.saveId ?? []);
}

function contentOfLevel(entry: Entry): string {
  const level = readOrNull(checkStoredLevel, ...entry);
  return digest(canonicalJson(level ? [level.saved, level.draft] : entry));
}

/** A level that is here under any id is not added again. One that differs from the level with its id is kept beside that. */
function placeLevel(id: string, record: unknown, idsByContent: ReadonlyMap<string, string>): Filed {
  const content = contentOfLevel([id, record]);
  const key = idsByContent.get(content) ?? ([...idsByContent.values()].includes(id) ? content : id);
  return { key, record: { ...(record as object), id: key } };
}
