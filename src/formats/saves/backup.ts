import * as v from 'valibot';
import { refusal } from '../../engine/params';
import { checkStoredLevel } from '../level/level-file';
import { isForAnotherCopy, problem, problemOf } from '../reading/problems';
import { count, date, fields, listOf, readShape, text } from '../reading/shape';
import type { FileFormat } from '../reading/versions';
import { checkMatchReplay } from '../replay/match-replay';
import { checkReplay } from '../replay/replay-file';
import { checkDraft } from '../ruleset/draft';
import { checkRulesetFile } from '../ruleset/ruleset-file';
import { checkSetting } from '../settings/settings';
import { checkDrillRecord } from './drill-record';
import { checkMedia } from './media';
import { checkPastGame } from './past-game';
import { checkPastMatch } from './past-match';
import { checkScore } from './score';
import { checkSetAside } from './set-aside';
import { checkUnfinishedGame } from './unfinished-game';

/** Version 2 can hold matches, and version 3 drafts, drills and media. It has room for the largest match. */
export const BACKUP: FileFormat = {
  noun: 'backup',
  migrations: [(backup) => backup, (backup) => backup],
  maxBytes: 200_000_000,
  maxValues: 25_000_000,
};

/** The reader of each store's records. */
export const READERS = {
  settings: checkSetting,
  rulesets: checkRulesetFile,
  drafts: checkDraft,
  levels: checkStoredLevel,
  drills: checkDrillRecord,
  media: checkMedia,
  scores: checkScore,
  games: checkPastGame,
  replays: checkReplay,
  matches: checkPastMatch,
  matchReplays: checkMatchReplay,
  unfinished: checkUnfinishedGame,
  setAside: checkSetAside,
} satisfies Record<string, (record: unknown, key: string) => object>;

export type StoreName = keyof typeof READERS;
export const STORE_NAMES = Object.keys(READERS) as StoreName[];

const Entries = v.optional(listOf(fields({ key: text(), record: v.unknown() }), 200_000), []);
const Shape = fields({
  format: text(),
  version: count(),
  savedAt: date,
  stores: fields(v.entriesFromList(STORE_NAMES, Entries)),
});

/** Every stored record as it is, under its store and key. Each has a version of its own. */
export type Backup = v.InferOutput<typeof Shape>;

/** One damaged record refuses the whole. A record for another copy of Cellfall is carried along unread. */
export function checkBackup(data: unknown, onProgress?: (share: number) => void): Backup {
  const backup = readShape(BACKUP, Shape, data);
  const entries = STORE_NAMES.flatMap((store) => backup.stores[store].map((entry) => ({ store, ...entry })));
  for (const [index, { store, key, record }] of entries.entries()) {
    try {
      const read = READERS[store](record, key);
      if ('id' in read && read.id !== key) throw refusal('id', 'its key', read.id);
    } catch (cause) {
      const { message } = cause as Error;
      if (!isForAnotherCopy(cause)) throw problem('badRecord', key, store, { message, ...problemOf(cause) });
    }
    onProgress?.(index / entries.length);
  }
  return backup;
}
