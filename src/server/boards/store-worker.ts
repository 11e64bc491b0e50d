// The embedded database works on the thread that calls it, so it has one of its own.
import { sql } from 'kysely';
import { workerData } from 'piscina';
import { refusalOf } from '../../formats/online/refusals';
import { openDatabase, type BoardDatabase, type DatabaseOptions } from './database';
import { addEntry, storedReplay, listEntries } from './entries';
import { dealTicket, unusedTicket } from './tickets';

const ping = (db: BoardDatabase): Promise<unknown> => sql`select 1`.execute(db);
const close = (db: BoardDatabase): Promise<void> => db.destroy();

const QUERIES = { dealTicket, unusedTicket, addEntry, listEntries, storedReplay, ping, close };
export type Queries = typeof QUERIES;

export interface StoreTask {
  readonly name: keyof Queries;
  readonly values: readonly unknown[];
}

let database: Promise<BoardDatabase> | null = null;

export default async function runQuery({ name, values }: StoreTask): Promise<unknown> {
  const query = QUERIES[name] as (db: BoardDatabase, ...values: unknown[]) => Promise<unknown>;
  const db = await (database ??= openDatabase(workerData as DatabaseOptions));
  return query(db, ...values).catch((error: unknown) => {
    // libsql's errors would leave the thread as bare objects.
    throw refusalOf(error) ? error : new Error(`${name}: ${String(error)}`);
  });
}
