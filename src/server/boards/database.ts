import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CompiledQuery, Kysely, Migrator, PostgresDialect, SqliteAdapter, SqliteDialect, type Dialect } from 'kysely';
import { logFault } from '../log';
import { MIGRATIONS } from './migrations';
import type { BoardDatabase, Tables } from './tables';

export interface DatabaseOptions {
  /** Where the embedded database is, unless there is a `databaseUrl`. */
  readonly dataFolder: string;
  readonly databaseUrl?: string;
}

export const DATABASE_FILE = 'cellfall.db';

/** SQLite can take a migration back like any other change, so one that is cut short leaves nothing half done. */
class WholeMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class EmbeddedDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new WholeMigrations();
  }
}

async function embedded(folder: string): Promise<Dialect> {
  const { default: Sqlite } = await import('libsql');
  mkdirSync(folder, { recursive: true });
  const database = new Sqlite(join(folder, DATABASE_FILE));
  try {
    // FULL: a commit has reached the disk before its post is acknowledged.
    database.exec('PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  } catch (error) {
    database.close();
    throw error;
  }
  return new EmbeddedDialect({ database });
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { Pool } = await import('pg');
  const pool = new Pool({ connectionString, connectionTimeoutMillis: 5000, query_timeout: 30_000 });
  pool.on('error', (error) => logFault('database', error));
  // The pool does not listen to a client that is in use. Its query fails with the same error.
  pool.on('connect', (client) => client.on('error', () => undefined));
  // With its default costs, which are a spinning disk's, it reads the whole gallery sooner than fetch 2,000 items.
  const costs = CompiledQuery.raw('set random_page_cost = 1.1; set max_parallel_workers_per_gather = 0');
  return new PostgresDialect({
    pool,
    // A throw from here would keep the client out of the pool. The query that follows fails as well.
    onCreateConnection: (connection) =>
      connection.executeQuery(costs).then(
        () => undefined,
        () => undefined,
      ),
  });
}

/** Opens the database, and brings its tables up to date. */
export async function openDatabase({ dataFolder, databaseUrl }: DatabaseOptions): Promise<BoardDatabase> {
  let db: BoardDatabase | undefined;
  try {
    db = new Kysely<Tables>({ dialect: await (databaseUrl ? postgres(databaseUrl) : embedded(dataFolder)) });
    const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(MIGRATIONS) } });
    const { error } = await migrator.migrateToLatest();
    if (error) throw error as Error;
    return db;
  } catch (cause) {
    await db?.destroy();
    const { message, code } = cause as NodeJS.ErrnoException;
    const reason = message.startsWith('corrupted migrations') ? 'it is from a newer Cellfall' : message || code;
    const where = databaseUrl ? 'at DATABASE_URL' : `in ${resolve(dataFolder)}`;
    throw new Error(`Can't open the database ${where}: ${reason ?? 'no answer'}.`, { cause });
  }
}
