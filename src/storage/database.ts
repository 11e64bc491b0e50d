import { openDB, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction } from 'idb';
import type { StoreName } from '../formats/saves/backup';

const NAME = 'cellfall';
/** An upgrade waits for as long as another tab keeps the older version open. The game must not. */
const OPEN_TIMEOUT_MS = 3000;

/** The first makes version 1, and so on. They only add stores: records are migrated as they are read. */
const UPGRADES: readonly ((database: IDBPDatabase) => void)[] = [
  (database) => {
    database.createObjectStore('scores', { keyPath: 'id' }).createIndex('board', 'board');
    for (const name of ['settings', 'rulesets']) database.createObjectStore(name);
  },
  (database) => {
    for (const name of ['games', 'replays', 'unfinished', 'levels', 'setAside']) database.createObjectStore(name);
  },
  (database) => {
    for (const name of ['matches', 'matchReplays']) database.createObjectStore(name);
  },
  (database) => {
    for (const name of ['drafts', 'drills']) database.createObjectStore(name);
  },
  (database) => database.createObjectStore('media'),
];

/** These are written many times a second. The rest is worth waiting for the disk. */
const HASTY: readonly StoreName[] = ['settings', 'unfinished', 'drafts'];

export type StorageFailure = 'refused' | 'full' | 'newer' | 'blocked';

/** By the name of the error. Any other is a refusal. */
const FAILURES: Readonly<Partial<Record<string, StorageFailure>>> = {
  QuotaExceededError: 'full',
  VersionError: 'newer',
  TimeoutError: 'blocked',
};

/** A record that could not be read. It was set aside if it is damaged, and else left where it is. */
export interface Unread {
  readonly store: StoreName;
  readonly key: string;
  readonly error: unknown;
}

export type ObjectStore<Mode extends IDBTransactionMode = 'readwrite'> = IDBPObjectStore<
  unknown,
  StoreName[],
  StoreName,
  Mode
>;
export type Stores<Name extends StoreName, Mode extends IDBTransactionMode = 'readwrite'> = Record<
  Name,
  ObjectStore<Mode>
>;

/** The IndexedDB connection. It never throws: a failure is reported, and the caller carries on without. */
export class Database {
  readonly report: (problem: StorageFailure | Unread) => void;
  private connection: Promise<IDBPDatabase> | null = null;
  private openDeadline: Promise<never> | null = null;

  constructor(report: (problem: StorageFailure | Unread) => void) {
    this.report = report;
  }

  /** Does some work, all or nothing. Returns its result once that is committed, or null if it failed. */
  async transact<Name extends StoreName, Mode extends IDBTransactionMode, T>(
    names: readonly Name[],
    mode: Mode,
    work: (stores: Stores<Name, Mode>) => Promise<T>,
  ): Promise<T | null> {
    let transaction: IDBPTransaction<unknown, StoreName[], Mode> | undefined;
    try {
      const durability = names.every((name) => HASTY.includes(name)) ? 'relaxed' : 'strict';
      const connection = await this.open();
      const begun = (transaction = connection.transaction<StoreName[], Mode>([...names], mode, { durability }));
      const stores = Object.fromEntries(names.map((name) => [name, begun.objectStore<StoreName>(name)]));
      const [, result] = await Promise.all([begun.done, Promise.resolve(stores as Stores<Name, Mode>).then(work)]);
      return result;
    } catch (error) {
      // When the browser ends a transaction, its requests are only told that it was aborted.
      const cause = (transaction?.error ?? (error as Partial<Error> | null))?.name;
      abort(transaction);
      this.report(FAILURES[cause ?? ''] ?? 'refused');
      return null;
    }
  }

  /** Makes a change, all or nothing, and returns whether it did. The work may say that it did not, by returning false. */
  async change<Name extends StoreName>(
    names: readonly Name[],
    work: (stores: Stores<Name>) => Promise<unknown>,
  ): Promise<boolean> {
    const result = await this.transact(names, 'readwrite', work);
    return result !== null && result !== false;
  }

  private open(): Promise<IDBPDatabase> {
    const forget = (): void => {
      this.connection = this.openDeadline = null;
    };
    if (!this.connection) {
      const opening = openDB(NAME, UPGRADES.length, {
        upgrade(database, oldVersion) {
          for (const step of UPGRADES.slice(oldVersion)) step(database);
        },
        // A newer release in another tab can't upgrade while this connection is open.
        blocking(_current, _next, event) {
          (event.target as IDBDatabase).close();
          forget();
        },
        terminated: forget,
      });
      opening.catch(forget);
      this.connection = opening;
    }
    this.openDeadline ??= new Promise((_resolve, reject) =>
      setTimeout(reject, OPEN_TIMEOUT_MS, new DOMException('No answer', 'TimeoutError')),
    );
    // The connection is first in the race, so one that comes late is still used from then on.
    return Promise.race([this.connection, this.openDeadline]);
  }
}

function abort(transaction?: { abort: () => void }): void {
  try {
    transaction?.abort();
  } catch {
    // It has ended already.
  }
}

/** Not `crypto.randomUUID`, which a page that is not secure lacks. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (bits) => bits.toString(36)).join('-');
}
