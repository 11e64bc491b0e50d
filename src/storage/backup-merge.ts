import { canonicalJson, digest } from '../engine/digest';
import { STORE_NAMES, type Backup, type StoreName } from '../formats/backup';
import { checkStoredLevel } from '../formats/level-file';
import { checkPastGame } from '../formats/past-game';
import { limitName } from '../formats/player-name';
import { checkRulesetFile, MAX_RULESET_NAME, rulesetData } from '../formats/ruleset-file';
import { checkScore } from '../formats/score';
import { checkSetting, DEFAULT_SETTINGS } from '../formats/settings';
import { checkUnfinishedGame } from '../formats/unfinished-game';
import { leaderboardOf } from '../game/ranking';
import { modeOf } from '../game/tuning';
import type { Database, Store } from './database';
import { entriesOf, keyText, tryRead, type Entry, type Reader } from './records';

/** How many records each store gained or had updated. */
export type Gains = Record<StoreName, number>;

function both<T>(read: Reader<T>, key: string, here: unknown, theirs: unknown): [T, T] | null {
  const [a, b] = [tryRead(read, [key, here]), tryRead(read, [key, theirs])];
  return 'value' in a && 'value' in b ? [a.value, b.value] : null;
}

/** Where both sides have a record under one key, this one stays, unless its store has a reason here. */
const REPLACES: Partial<Record<StoreName, (key: string, here: unknown, theirs: unknown) => boolean>> = {
  settings(key, ...records) {
    const [here, theirs] =
      both(checkSetting, key, ...records)?.map((read) => canonicalJson({ ...DEFAULT_SETTINGS, ...read })) ?? [];
    return here === canonicalJson(DEFAULT_SETTINGS) && theirs !== here;
  },
  games(key, ...records) {
    const pair = both(checkPastGame, key, ...records);
    return pair !== null && !pair[0].isPinned && pair[1].isPinned;
  },
  unfinished(key, ...records) {
    const pair = both(checkUnfinishedGame, key, ...records);
    return pair !== null && pair[1].savedAt > pair[0].savedAt;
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
    const gains = Object.fromEntries(STORE_NAMES.map((name) => [name, 0])) as Gains;
    const movedBoards = new Map<string, string>();
    const finished = new Set(await saveIdsOf(stores.games));
    const levelsHere = new Map(
      (await entriesOf(stores.levels)).map((entry) => [contentOfLevel(entry), keyText(entry[0])]),
    );
    let done = 0;
    for (const name of STORE_NAMES) {
      const store = stores[name];
      for (let { key, record } of backup.stores[name]) {
        if (name === 'rulesets') ({ key, record } = await placeRuleset(store, key, record, movedBoards));
        if (name === 'levels') ({ key, record } = placeLevel(key, record, levelsHere));
        if (name === 'scores') record = followRuleset(key, record, movedBoards);
        if (name === 'unfinished' && finished.has(key)) continue;
        const here: unknown = await store.get(key);
        if (here === undefined || REPLACES[name]?.(key, here, record)) {
          await (store.keyPath ? store.put({ ...(record as object), id: key }) : store.put(record, key));
          gains[name]++;
        }
        onProgress?.(++done / total);
      }
    }
    // A game that was finished elsewhere must not be finished, and ranked, again here.
    for (const id of await saveIdsOf(stores.games)) if (!finished.has(id)) await stores.unfinished.delete(id);
    return gains;
  });
}

async function saveIdsOf(games: Store): Promise<string[]> {
  const read = (await entriesOf(games)).map((entry) => tryRead(checkPastGame, entry));
  return read.flatMap((game) => ('value' in game ? (game.value.saveId ?? []) : []));
}

/** A ruleset whose name is taken by another becomes "Name 2", or is found under such a name from an earlier merge. */
async function placeRuleset(
  store: Store,
  name: string,
  record: unknown,
  movedBoards: Map<string, string>,
): Promise<{ key: string; record: unknown }> {
  const read = tryRead(checkRulesetFile, [name, record]);
  if ('error' in read) return { key: name, record };
  const boardOf = (file: typeof read.value): string => leaderboardOf(modeOf(file), {}).key;
  for (let copy = 1; ; copy++) {
    const key = copy === 1 ? name : `${limitName(name, MAX_RULESET_NAME - ` ${copy}`.length).trim()} ${copy}`;
    const file = { ...read.value, name: key };
    const stored: unknown = await store.get(key);
    const here = tryRead(checkRulesetFile, [key, stored]);
    if (stored !== undefined && !('value' in here && boardOf(here.value) === boardOf(file))) continue;
    movedBoards.set(boardOf(read.value), boardOf(file));
    return { key, record: rulesetData(file) };
  }
}

function contentOfLevel(entry: Entry): string {
  const read = tryRead(checkStoredLevel, entry);
  return digest(canonicalJson('value' in read ? [read.value.saved, read.value.draft] : entry));
}

/** A level that is here under any id is not added again. One that differs from the level with its id is kept beside that. */
function placeLevel(
  id: string,
  record: unknown,
  idsByContent: ReadonlyMap<string, string>,
): { key: string; record: unknown } {
  const content = contentOfLevel([id, record]);
  const key = idsByContent.get(content) ?? ([...idsByContent.values()].includes(id) ? content : id);
  return { key, record: { ...(record as object), id: key } };
}

function followRuleset(key: string, record: unknown, movedBoards: ReadonlyMap<string, string>): unknown {
  const read = tryRead(checkScore, [key, record]);
  return 'value' in read ? { ...read.value, board: movedBoards.get(read.value.board) ?? read.value.board } : record;
}
