import type { UnfinishedGame } from '../formats/unfinished-game';
import { UNFINISHED_GAME } from '../formats/unfinished-game-versions';
import { versionOf } from '../formats/versions';
import type { Database } from './database';
import { recordsIn, sift } from './records';

/** Each game in play has a record of its own, so tabs don't overwrite each other. */
export async function saveUnfinished(database: Database, game: Omit<UnfinishedGame, 'version'>): Promise<void> {
  await database.transact(['unfinished'], 'readwrite', ({ unfinished }) => {
    const written = unfinished.put({ version: versionOf(UNFINISHED_GAME), ...game }, game.id);
    // A page that is closing never hears that the write went well, which is what a commit would otherwise wait for.
    unfinished.transaction.commit();
    return written;
  });
}

/** Newest first. */
export async function listUnfinished(database: Database): Promise<UnfinishedGame[]> {
  const entries = await database.transact(['unfinished'], 'readonly', ({ unfinished }) => recordsIn(unfinished));
  if (!entries?.length) return [];
  const { checkUnfinishedGame } = await import('../formats/unfinished-game');
  return sift(database, 'unfinished', checkUnfinishedGame, entries).sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteUnfinished(database: Database, id: string): Promise<void> {
  await database.transact(['unfinished'], 'readwrite', ({ unfinished }) => unfinished.delete(id));
}
