import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, Migrator, PostgresDialect, SqliteDialect, type Dialect } from 'kysely';
import { logFault } from '../log';
import { MIGRATIONS, type Tables } from './migrations';

export interface DatabaseOptions {
  /** Where the embedded database is, unless there is a `databaseUrl`. */
  readonly dataFolder: string;
  readonly databaseUrl?: string;
}

export type BoardDatabase = Kysely<Tables>;

export const DATABASE_FILE = 'cellfall.db';

async function embedded(folder: string): Promise<Dialect> {
  const { default: Sqlite } = await import('libsql');
  mkdirSync(folder, { recursive: true });
  const database = new Sqlite(join(folder, DATABASE_FILE));
  // FULL: a commit has reached the disk before its post is acknowledged.
  database.exec('PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  return new SqliteDialect({ database });
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { Pool } = await import('pg');
  const pool = new Pool({ connectionString, connectionTimeoutMillis: 5000, query_timeout: 30_000 });
  pool.on('error', (error) => logFault('database', error));
  return new PostgresDialect({ pool });
}

/** Opens the database, and brings its tables up to date. */
export async function openDatabase({ dataFolder, databaseUrl }: DatabaseOptions): Promise<BoardDatabase> {
  try {
    const db = new Kysely<Tables>({ dialect: await (databaseUrl ? postgres(databaseUrl) : embedded(dataFolder)) });
    const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(MIGRATIONS) } });
    const { error } = await migrator.migrateToLatest();
    if (error) throw error as Error;
    return db;
  } catch (cause) {
    const { message, code } = cause as NodeJS.ErrnoException;
    const reason = message.startsWith('corrupted migrations') ? 'it is from a newer Cellfall' : message || code;
    const where = databaseUrl ? 'at DATABASE_URL' : `in ${dataFolder}`;
    throw new Error(`Can't open the database ${where}: ${reason ?? 'no answer'}.`, { cause });
  }
}
