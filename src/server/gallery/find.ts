import type { Card, Exhibit, GalleryItem } from '../../formats/online/gallery';
import { refuse } from '../../formats/online/refusals';
import { cleanName } from '../../formats/saves/player-name';
import { foldName } from '../boards/names';
import type { BoardDatabase, Tables } from '../boards/tables';

export type ItemRow = Tables['items'];

/** PostgreSQL fails on some characters, so only an id of the right form is looked for. */
export async function itemOrNone(db: BoardDatabase, id: string): Promise<ItemRow | undefined> {
  return /^[\da-f]+$/.test(id) ? db.selectFrom('items').selectAll().where('id', '=', id).executeTakeFirst() : undefined;
}

export async function findItem(db: BoardDatabase, id: string): Promise<ItemRow> {
  const item = await itemOrNone(db, id);
  if (!item) throw refuse('noSuchItem');
  return item;
}

export function latestOf(db: BoardDatabase, { first }: ItemRow): Promise<ItemRow> {
  return db
    .selectFrom('items')
    .selectAll()
    .where('first', '=', first)
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
}

export async function storedFile(db: BoardDatabase, id: string): Promise<Tables['item_files']> {
  await findItem(db, id);
  return db.selectFrom('item_files').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

export function cardOf({ id, author, version, plays, likes, published_at }: ItemRow, exhibit: string): Card {
  return { id, author, version, plays, likes, publishedAt: published_at, ...(JSON.parse(exhibit) as Exhibit) };
}

/** Any version, listed or not. */
export async function wholeItem(db: BoardDatabase, id: string, reader = ''): Promise<GalleryItem> {
  const [item, { data, exhibit }] = [await findItem(db, id), await storedFile(db, id)];
  const latest = await latestOf(db, item);
  const names = db.selectFrom('names');
  const author = await names.select('owner').where('name_key', '=', item.name_key).executeTakeFirst();
  const like = await db
    .selectFrom('likes')
    .select('first')
    .where('first', '=', item.first)
    .where('name_key', 'in', names.select('name_key').where('folded', '=', foldName(cleanName(reader))))
    .executeTakeFirst();
  return {
    ...cardOf(item, exhibit),
    file: JSON.parse(data),
    latest: latest.id,
    isWithdrawn: latest.state === 'withdrawn',
    owner: author?.owner ?? null,
    isLiked: like !== undefined,
  };
}
