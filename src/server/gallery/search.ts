// One search for both databases. A word, a kind and an author are each a range of numbers in `item_terms`. If one of those that
// are asked for is rare, its items are fetched and sorted. If all are common, the list is walked in order, which soon fills a page.
import { sql, type SelectQueryBuilder } from 'kysely';
import { digest32 } from '../../engine/digest';
import { searchWordsOf, type GalleryPage, type GalleryQuery } from '../../formats/online/gallery';
import { cleanName } from '../../formats/saves/player-name';
import { ITEMS_A_PAGE } from '../../geometry/tables/online-limits';
import { foldName } from '../boards/names';
import type { BoardDatabase, Tables } from '../boards/tables';
import { cardOf, type ItemRow } from './find';

type Range = readonly [from: number, before: number];

/** So many of a word's first bytes fit in a number, which unlike text is ordered alike everywhere. */
const TERM_BYTES = 6;
/** A term that fewer items have is rare. Beside a kind or another word, which make the walk longer, one of more is too. */
const RARE = { alone: 700, withKind: 1100, withWord: 1500 };
const MOST_WORDS = 8;
const [MARK_LETTERS, MARK_BITS] = [4, 52];

const ORDERS = { new: null, played: 'plays', liked: 'likes' } as const;

function rangeOfWord(word: string): Range {
  const bytes = Buffer.alloc(TERM_BYTES);
  const length = Buffer.from(word).copy(bytes);
  const from = bytes.readUIntBE(0, TERM_BYTES);
  return [from, from + 256 ** (TERM_BYTES - length)];
}

/** Below zero, where no word is. */
const rangeOfTag = (tag: string): Range => [-2 - digest32(tag), -1 - digest32(tag)];

/** An entry of an index must stay under 2.7 kB in PostgreSQL. No text of a usual length comes near that. */
export const wordsOfItem = (...texts: string[]): string =>
  ['', ...searchWordsOf(texts.join(' '))].join(' ').slice(0, 800);

/** A shorter word has no mark, since it may be the start of any longer one. */
export function marksOf(words: readonly string[]): number {
  const starts = words.flatMap((word) => (word.length < MARK_LETTERS ? [] : word.slice(0, MARK_LETTERS)));
  const bits = new Set(starts.map((start) => digest32(start) % MARK_BITS));
  return [...bits].reduce((marks, bit) => marks + 2 ** bit, 0);
}

export function termsOf({ words, kind, name_key }: ItemRow): number[] {
  const ranges = [...searchWordsOf(words).map(rangeOfWord), rangeOfTag(kind), rangeOfTag(name_key)];
  return [...new Set(ranges.map(([from]) => from))];
}

export async function searchItems(
  db: BoardDatabase,
  { q, kind, author, sort, after }: GalleryQuery,
): Promise<GalleryPage> {
  const words = searchWordsOf(q);
  const names =
    author &&
    (await db
      .selectFrom('names')
      .select('name_key')
      .where('folded', '=', foldName(cleanName(author, Infinity)))
      .execute());
  const keys = names ? names.map(({ name_key }) => name_key) : null;
  if ((words.length === 0 && q.trim() !== '') || keys?.length === 0) return { items: [] };

  const tags = [...(kind ? [kind] : []), ...(keys?.length === 1 ? keys : [])];
  const ranges = [...tags.map(rangeOfTag), ...words.slice(0, MOST_WORDS).map(rangeOfWord)];
  const rare = await rarestOf(db, ranges, RARE[words.length > 1 ? 'withWord' : kind ? 'withKind' : 'alone']);

  const column = ORDERS[sort];
  const [count, lastId] = after?.split('_') ?? [];
  let query = db.selectFrom('items').select('id');
  // With `|| ''` a column has no index, and so is no reason to walk the whole list.
  query = rare
    ? query.where('id', 'in', itemsIn(db, rare, RARE.withWord)).where(sql`state || ''`, '=', 'listed')
    : query.where('state', '=', 'listed');
  const marks = sql.lit(marksOf(words));
  // Written so, PostgreSQL does not guess that few items match, and then read them all.
  const hasWords = sql.join(
    [sql`(marks & ${marks}) = ${marks}`, ...words.map((word) => sql`words like ${`% ${word}%`}`)],
    sql` and `,
  );
  if (words.length > 0) query = query.where(sql`case when ${hasWords} then 1 else 0 end`, '>', sql.lit(0));
  if (kind) query = query.where('kind', '=', kind);
  if (keys) query = query.where('name_key', 'in', keys);
  if (after)
    query = query.where(
      column ? sql<boolean>`(${sql.ref(column)}, id) < (${Number(count)}, ${lastId})` : sql<boolean>`id < ${lastId}`,
    );
  if (column) query = query.orderBy(column, 'desc');
  const rows = await query
    .orderBy(rare ? sql`id || ''` : 'id', 'desc')
    .limit(ITEMS_A_PAGE + 1)
    .execute();

  const ids = rows.slice(0, ITEMS_A_PAGE).map(({ id }) => id);
  const found = await db
    .selectFrom('items')
    .innerJoin('item_files', 'item_files.id', 'items.id')
    .selectAll('items')
    .select('exhibit')
    .where('items.id', 'in', ['', ...ids])
    .execute();
  const page = found.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  const last = rows.length > ids.length ? page.at(-1) : undefined;
  return {
    items: page.map((row) => cardOf(row, row.exhibit)),
    next: last && `${column ? last[column] : 0}_${last.id}`,
  };
}

const itemsIn = (
  db: BoardDatabase,
  [from, before]: Range,
  most: number,
): SelectQueryBuilder<Tables, 'item_terms', { item: string }> =>
  db
    .selectFrom('item_terms')
    .select('item')
    .where('term', '>=', from)
    .where('term', '<', before)
    .orderBy('term')
    .limit(most);

async function rarestOf(db: BoardDatabase, ranges: readonly Range[], most: number): Promise<Range | undefined> {
  let rarest = { range: undefined as Range | undefined, count: most };
  for (const range of ranges) {
    const found = await db
      .selectFrom(itemsIn(db, range, rarest.count).as('some'))
      .select(({ fn }) => fn.countAll().as('count'))
      .executeTakeFirstOrThrow();
    if (Number(found.count) < rarest.count) rarest = { range, count: Number(found.count) };
  }
  return rarest.range;
}
