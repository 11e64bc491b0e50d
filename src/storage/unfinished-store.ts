import { checkUnfinishedGame, UNFINISHED_GAME, type UnfinishedGame } from '../formats/unfinished-game';
import { versionOf } from '../formats/versions';
import type { Database } from './database';
import { load } from './records';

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
  return (await load(database, 'unfinished', checkUnfinishedGame)).sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteUnfinished(database: Database, id: string): Promise<void> {
  await database.transact(['unfinished'], 'readwrite', ({ unfinished }) => unfinished.delete(id));
}
