// The embedded database works on the thread that calls it, so it has one of its own.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { workerData } from 'piscina';
import { dayOf } from '../../formats/online/periods';
import { refusalOf } from '../../formats/online/refusals';
import { DAILY } from '../../geometry/tables/online-limits';
import { storedFile, wholeItem } from '../gallery/find';
import { addItem, countPlay, likeItem, reportItem, withdrawItem } from '../gallery/publishing';
import { searchItems } from '../gallery/search';
import { openDatabase, type DatabaseOptions } from './database';
import { addEntry, listEntries, storedReplay } from './entries';
import { refuseIfBanned } from './names';
import { listLadder, ratedPlayer, rateMatch } from './ratings';
import { TABLES, type BoardDatabase } from './tables';
import { dealPass, dealTickets, unusedTicket } from './tickets';

type Query = (db: BoardDatabase, ...values: unknown[]) => Promise<unknown>;

/** SQLite's and PostgreSQL's codes for a damaged file, which a probe may not come across. */
const DAMAGE = /^(SQLITE_CORRUPT|SQLITE_NOTADB|XX00[12])/;
const DAMAGE_COUNTS_MS = 60_000;

let opening: Promise<BoardDatabase> | null = null;
const running = new Set<Promise<unknown>>();
let damage = { error: null as unknown, untilMs: 0 };

/** Reads each table, and writes as much as a long game's post does. */
async function probe(db: BoardDatabase): Promise<void> {
  if (performance.now() < damage.untilMs) throw damage.error as Error;
  for (const table of TABLES) await db.selectFrom(table).selectAll().limit(1).execute();
  await listEntries(db, DAILY, dayOf(Date.now()));
  const id = randomUUID();
  await db.transaction().execute(async (db) => {
    await db
      .insertInto('replays')
      .values({ id, data: id.repeat(1000) })
      .execute();
    await db.deleteFrom('replays').where('id', '=', id).execute();
  });
}

const open = (db: BoardDatabase): Promise<unknown> => sql`select 1`.execute(db);
const close = (db: BoardDatabase): Promise<void> => db.destroy();

const QUERIES = {
  ...{ dealTickets, dealPass, unusedTicket, addEntry, listEntries, storedReplay, refuseIfBanned },
  ...{ searchItems, wholeItem, storedFile, addItem, withdrawItem, likeItem, countPlay, reportItem },
  ...{ ratedPlayer, rateMatch, listLadder },
  ...{ open, probe, close },
};
export type Queries = typeof QUERIES;

export interface StoreTask {
  readonly name: keyof Queries;
  readonly values: readonly unknown[];
}

/** The next query opens the database anew. A connection can stay broken, or read-only, after the cause has gone. */
function letGo(used: Promise<BoardDatabase>): void {
  if (opening !== used) return;
  opening = null;
  Promise.allSettled(running)
    .then(async () => (await used).destroy())
    .catch(() => undefined);
}

export default async function runQuery({ name, values }: StoreTask): Promise<unknown> {
  const used = (opening ??= openDatabase(workerData as DatabaseOptions));
  const answer = used.then((db) => (QUERIES[name] as Query)(db, ...values));
  running.add(answer);
  try {
    return await answer;
  } catch (error) {
    if (refusalOf(error)) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (DAMAGE.test(code) && name !== 'probe') damage = { error, untilMs: performance.now() + DAMAGE_COUNTS_MS };
    letGo(used);
    // libsql's errors would leave the thread as bare objects.
    throw new Error(name === 'open' ? message : `${name}: ${message || code}`, { cause: error });
  } finally {
    running.delete(answer);
  }
}
