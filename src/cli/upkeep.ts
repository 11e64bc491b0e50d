// What a host does to the server's database from the command line.
import { resolve } from 'node:path';
import { dayOf } from '../formats/online/periods';
import { cleanName, MAX_NAME_CHARACTERS } from '../formats/saves/player-name';
import { openDatabase, type DatabaseOptions } from '../server/boards/database';
import { removeEntries } from '../server/boards/entries';
import { copyDatabase } from '../server/boards/move';
import { banName, freeName } from '../server/boards/names';
import type { BoardDatabase } from '../server/boards/tables';
import { modeOfBoard } from '../server/boards/tickets';
import { dismissReports, listReports, removeAuthor, removeItem } from '../server/gallery/moderation';
import { databaseOptions, hasFile } from './host';

const entries = (count: number): string => `${count} ${count === 1 ? 'entry' : 'entries'}`;

async function using<T>(options: DatabaseOptions, work: (db: BoardDatabase) => Promise<T>): Promise<T> {
  if (!options.databaseUrl && !hasFile(options.dataFolder))
    throw new Error(`There is no database in ${resolve(options.dataFolder)}. Name the server's folder with --data.`);
  const db = await openDatabase(options);
  return work(db).finally(() => db.destroy());
}

export async function remove(board: string, name: string, dataFolder: string): Promise<void> {
  modeOfBoard(board);
  const count = await using(databaseOptions(dataFolder), (db) => removeEntries(db, name, board));
  if (count === 0) throw new Error(`${board} has no entry of that name.`);
  console.log(`Removed ${entries(count)} from ${board}.`);
}

/** An item by its id, its board's name or its link. */
const idIn = (text: string): string => /[\da-f]+$/.exec(text.trim())?.[0] ?? '';

export async function removeFromGallery(item: string, dataFolder: string): Promise<void> {
  const versions = await using(databaseOptions(dataFolder), (db) => removeItem(db, idIn(item)));
  console.log(
    `Removed that item in ${versions === 1 ? 'its one version' : `all its ${versions} versions`}, with the boards and replays.`,
  );
}

export async function reports(dataFolder: string): Promise<void> {
  const all = await using(databaseOptions(dataFolder), listReports);
  for (const id of new Set(all.map(({ item }) => item))) {
    const own = all.filter(({ item }) => item === id);
    console.log(`${id} ${JSON.stringify(own[0].title)} by ${JSON.stringify(own[0].author)}`);
    for (const { reported_at, reason } of own) console.log(`  ${dayOf(reported_at)} ${JSON.stringify(reason)}`);
  }
  if (all.length === 0) console.log('There are no reports.');
}

export async function dismiss(item: string, dataFolder: string): Promise<void> {
  const count = await using(databaseOptions(dataFolder), (db) => dismissReports(db, idIn(item)));
  console.log(`The item stays. Reports dismissed: ${count}.`);
}

export async function ban(name: string, dataFolder: string): Promise<void> {
  if (cleanName(name) === '' || cleanName(name) !== cleanName(name, Infinity))
    throw new Error(`A name has from 1 to ${MAX_NAME_CHARACTERS} characters.`);
  const [count, items] = await using(databaseOptions(dataFolder), async (db) => {
    await banName(db, name);
    return [await removeEntries(db, name), await removeAuthor(db, name)];
  });
  console.log(
    `Banned that name, and removed its ${entries(count)}.${items > 0 ? ` Gallery items removed: ${items}.` : ''}`,
  );
}

export async function free(name: string, dataFolder: string): Promise<void> {
  if (!(await using(databaseOptions(dataFolder), (db) => freeName(db, name))))
    throw new Error('That name is neither owned nor banned.');
  console.log('That name is free. Whoever posts under it next owns it, and its entries and items.');
}

export async function move(dataFolder: string): Promise<void> {
  const target = databaseOptions(dataFolder);
  if (!target.databaseUrl) throw new Error('Set DATABASE_URL to the PostgreSQL database to move into.');
  const counts = await using({ dataFolder }, (from) => using(target, (to) => copyDatabase(from, to)));
  const moved = [...counts].map(([table, count]) => `${table} ${count}`).join(', ');
  console.log(`Copied into PostgreSQL: ${moved}.\nThe folder ${resolve(dataFolder)} is still there, as a backup.`);
}
