// What a host does to the gallery.
import { GALLERY_PREFIX } from '../../geometry/tables/online-limits';
import { spellingMeant } from '../boards/names';
import type { BoardDatabase, Tables } from '../boards/tables';
import { findItem, type ItemRow } from './find';
import { recountLikes, unlist } from './publishing';

/** Oldest first. */
export function listReports(db: BoardDatabase): Promise<(Tables['reports'] & Pick<ItemRow, 'title' | 'author'>)[]> {
  return db
    .selectFrom('reports')
    .innerJoin('items', 'items.id', 'reports.item')
    .selectAll('reports')
    .select(['title', 'author'])
    .orderBy('reported_at')
    .execute();
}

/** Returns how many there were. */
export async function dismissReports(db: BoardDatabase, id: string): Promise<number> {
  await findItem(db, id);
  return Number((await db.deleteFrom('reports').where('item', '=', id).executeTakeFirst()).numDeletedRows);
}

async function erase(db: BoardDatabase, first: string): Promise<number> {
  const versions = await db.selectFrom('items').selectAll().where('first', '=', first).execute();
  for (const item of versions) {
    const board = GALLERY_PREFIX + item.id;
    await unlist(db, item, 'withdrawn');
    await db
      .deleteFrom('replays')
      .where('id', 'in', db.selectFrom('entries').select('replay').where('board', '=', board))
      .execute();
    await db.deleteFrom('entries').where('board', '=', board).execute();
    await db.deleteFrom('reports').where('item', '=', item.id).execute();
    await db.deleteFrom('item_files').where('id', '=', item.id).execute();
  }
  await db.deleteFrom('likes').where('first', '=', first).execute();
  await db.deleteFrom('items').where('first', '=', first).execute();
  return versions.length;
}

/** Every version goes, with its board and replays. Returns how many versions that was. */
export function removeItem(db: BoardDatabase, id: string): Promise<number> {
  return db.transaction().execute(async (db) => erase(db, (await findItem(db, id)).first));
}

/** A name's items, likes and rating. Returns how many items that was. */
export function removeAuthor(db: BoardDatabase, name: string): Promise<number> {
  return db.transaction().execute(async (db) => {
    const { name_key: key = '' } = (await spellingMeant(db, name)) ?? {};
    const items = await db.selectFrom('items').select('first').distinct().where('name_key', '=', key).execute();
    for (const { first } of items) await erase(db, first);
    for (const { first } of await db.deleteFrom('likes').where('name_key', '=', key).returning('first').execute())
      await recountLikes(db, first);
    await db.deleteFrom('ratings').where('name_key', '=', key).execute();
    return items.length;
  });
}
