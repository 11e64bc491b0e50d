import { sql } from 'kysely';
import { TABLES, type BoardDatabase, type Tables } from './tables';

/** Replays are up to a megabyte each. */
const ROWS_AT_ONCE = 100;

/** Copies every table of an SQLite database into one that nobody has posted to, all or nothing. Returns the rows of each. */
export async function copyDatabase(from: BoardDatabase, to: BoardDatabase): Promise<Map<keyof Tables, number>> {
  // The lock is kept, and can't be had while a server has the file open, whose later posts would be left behind.
  await sql`pragma locking_mode = exclusive`.execute(from);
  await sql`begin exclusive`.execute(from).catch((cause: unknown) => {
    throw new Error('A server is using the SQLite database. Stop it first.', { cause });
  });
  return to.transaction().execute(async (to) => {
    if (await to.selectFrom('names').selectAll().limit(1).executeTakeFirst())
      throw new Error('The database at DATABASE_URL has names or entries already. Give an empty one.');
    const counts = new Map<keyof Tables, number>();
    for (const table of TABLES) {
      await to.deleteFrom(table).execute();
      const page = from
        .selectFrom(table)
        .selectAll()
        .select(sql<number>`rowid`.as('place'))
        .orderBy('place')
        .limit(ROWS_AT_ONCE);
      let [last, count] = [0, 0];
      for (let rows; (rows = await page.where(sql`rowid`, '>', last).execute()).length > 0; count += rows.length)
        await to
          .insertInto(table)
          .values(rows.map(({ place, ...row }) => ((last = place), row)))
          .execute();
      counts.set(table, count);
    }
    return counts;
  });
}
