// What players do to the gallery.
import { hash, randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Exhibit, PublishRequest } from '../../formats/online/gallery';
import { refuse } from '../../formats/online/refusals';
import type { Signed } from '../../formats/online/requests';
import { MAX_ITEMS_A_NAME } from '../../geometry/tables/online-limits';
import { signerOf } from '../boards/signer';
import type { BoardDatabase } from '../boards/tables';
import { MAX_GALLERY_BYTES, MAX_REPORTS } from '../limits';
import type { CheckedItem } from './check-item';
import { findItem, itemOrNone, latestOf, storedFile, type ItemRow } from './find';
import { marksOf, termsOf, wordsOfItem } from './search';

const newId = (): string => Date.now().toString(16).padStart(11, '0') + randomBytes(4).toString('hex');

/** Its last version. In PostgreSQL, another process that wants to change the item now waits for this transaction. */
async function lockItem(db: BoardDatabase, id: string): Promise<ItemRow> {
  const item = await findItem(db, id);
  await db.updateTable('items').set({ version: 1 }).where('id', '=', item.first).execute();
  return latestOf(db, item);
}

/** Takes a version off the lists. */
export async function unlist(db: BoardDatabase, item: ItemRow, state: ItemRow['state']): Promise<void> {
  await db.updateTable('items').set({ state }).where('id', '=', item.id).execute();
  await db.deleteFrom('item_terms').where('term', 'in', termsOf(item)).where('item', '=', item.id).execute();
}

/** A credit that names an item of this gallery is in that item's own words. A new version keeps the one that it had. */
async function trueCredit(db: BoardDatabase, { credit }: Exhibit, before?: ItemRow): Promise<Exhibit['credit']> {
  const source = credit?.id === undefined ? undefined : await itemOrNone(db, credit.id);
  if (before && (!credit || source?.first === before.first))
    return (JSON.parse((await storedFile(db, before.id)).exhibit) as Exhibit).credit;
  return source
    ? { id: source.id, title: source.title, author: source.author }
    : credit && { ...credit, id: undefined };
}

export function addItem(
  db: BoardDatabase,
  request: PublishRequest,
  { exhibit, data, seed }: CheckedItem,
): Promise<{ id: string }> {
  const { name, file, replay = null, replaces = null } = request;
  return db.transaction().execute(async (db) => {
    const author = await signerOf(db, request, ['publish', file, replay, replaces]);
    // So that one name's requests take turns.
    await db.updateTable('names').set({ name_key: author }).where('name_key', '=', author).execute();
    const before = replaces === null ? undefined : await lockItem(db, replaces);
    if (before && before.name_key !== author) throw refuse('notAuthor');

    const [digest, bytes] = [hash('sha256', data), Buffer.byteLength(data)];
    const own = await db
      .selectFrom('items')
      .innerJoin('item_files', 'item_files.id', 'items.id')
      .select(['items.id', 'state', 'digest'])
      .where('name_key', '=', author)
      .execute();
    // The same again, as when the answer to the first try was lost.
    const same = own.find((each) => each.state === 'listed' && each.digest === digest);
    if (same) return { id: same.id };
    if (own.length >= MAX_ITEMS_A_NAME) throw refuse('tooManyItems');
    const { used } = await db
      .selectFrom('item_files')
      .select(({ fn }) => fn.sum('bytes').as('used'))
      .executeTakeFirstOrThrow();
    if (Number(used) + bytes > MAX_GALLERY_BYTES) throw refuse('galleryFull', `${MAX_GALLERY_BYTES / 1e9} GB`);

    const [id, { kind, title, description }] = [newId(), exhibit];
    const { first = id, version = 0, plays = 0, likes = 0 } = before ?? {};
    const words = wordsOfItem(title, name, description);
    const item: ItemRow = {
      id,
      first,
      version: version + 1,
      state: 'listed',
      kind,
      title,
      author: name,
      name_key: author,
      words,
      marks: marksOf(words.split(' ')),
      plays,
      likes,
      published_at: Date.now(),
    };
    const shown = JSON.stringify({ ...exhibit, credit: await trueCredit(db, exhibit, before) });
    if (before) await unlist(db, before, 'replaced');
    await db.insertInto('items').values(item).execute();
    await db
      .insertInto('item_files')
      .values({ id, data, digest, bytes: bytes + shown.length, exhibit: shown, seed })
      .execute();
    await db
      .insertInto('item_terms')
      .values(termsOf(item).map((term) => ({ term, item: id })))
      .execute();
    return { id };
  });
}

export function withdrawItem(db: BoardDatabase, id: string, signed: Signed): Promise<void> {
  return db.transaction().execute(async (db) => {
    const [author, latest] = [await signerOf(db, signed, ['withdraw', id]), await lockItem(db, id)];
    if (latest.name_key !== author) throw refuse('notAuthor');
    await unlist(db, latest, 'withdrawn');
  });
}

/** Returns how many like it now. */
export function likeItem(db: BoardDatabase, id: string, signed: Signed, likes: boolean): Promise<number> {
  return db.transaction().execute(async (db) => {
    const [name_key, { first }] = [await signerOf(db, signed, ['like', id, likes]), await lockItem(db, id)];
    await db.deleteFrom('likes').where('first', '=', first).where('name_key', '=', name_key).execute();
    if (likes) await db.insertInto('likes').values({ first, name_key }).execute();
    return recountLikes(db, first);
  });
}

export async function recountLikes(db: BoardDatabase, first: string): Promise<number> {
  const { count } = await db
    .selectFrom('likes')
    .select(({ fn }) => fn.countAll().as('count'))
    .where('first', '=', first)
    .executeTakeFirstOrThrow();
  await db
    .updateTable('items')
    .set({ likes: Number(count) })
    .where('first', '=', first)
    .execute();
  return Number(count);
}

export function countPlay(db: BoardDatabase, id: string): Promise<void> {
  return db.transaction().execute(async (db) => {
    const { first } = await lockItem(db, id);
    await db
      .updateTable('items')
      .set({ plays: sql`plays + 1` })
      .where('first', '=', first)
      .execute();
  });
}

/** The host has enough to go on with the first reports of an item, so the later are not kept. */
export async function reportItem(db: BoardDatabase, id: string, reason: string): Promise<void> {
  await findItem(db, id);
  const known = await db.selectFrom('reports').select('reason').where('item', '=', id).execute();
  if (known.length >= MAX_REPORTS) return;
  await db
    .insertInto('reports')
    .values({ item: id, reason, reported_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
