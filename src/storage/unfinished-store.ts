import { checkUnfinishedGame, UNFINISHED_GAME, type UnfinishedGame } from '../formats/unfinished-game';
import { versionOf } from '../formats/versions';
import type { Database } from './database';
import { load } from './records';

export const MAX_UNFINISHED = 10;

/** Each game in play has a record of its own, so tabs don't overwrite each other. */
export async function saveUnfinished(database: Database, game: Omit<UnfinishedGame, 'version'>): Promise<void> {
  await database.transact(['unfinished'], 'readwrite', ({ unfinished }) => {
    const written = unfinished.put({ version: versionOf(UNFINISHED_GAME), ...game }, game.id);
    // A page that is closing never hears that the write went well, which is what a commit would otherwise wait for.
    unfinished.transaction.commit();
    return written;
  });
}

/** Newest first. Those past the limit are deleted. */
export async function listUnfinished(database: Database): Promise<UnfinishedGame[]> {
  const games = (await load(database, 'unfinished', checkUnfinishedGame)).sort((a, b) => b.savedAt - a.savedAt);
  for (const { id } of games.splice(MAX_UNFINISHED)) void deleteUnfinished(database, id);
  return games;
}

export async function deleteUnfinished(database: Database, id: string): Promise<void> {
  await database.transact(['unfinished'], 'readwrite', ({ unfinished }) => unfinished.delete(id));
}
