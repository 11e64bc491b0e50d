import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';

const NAME = 'cellfall';
const VERSION = 1;
/** Some browsers never answer a request to open. The game must not wait for them. */
const OPEN_TIMEOUT_MS = 3000;

export type StorageProblem = 'refused' | 'full' | 'newer' | 'damaged-score';
type StoreName = 'scores' | 'settings' | 'rulesets';
export type Store<Mode extends IDBTransactionMode> = IDBPObjectStore<unknown, [StoreName], StoreName, Mode>;

/** The IndexedDB connection. It never throws: a failure is reported, and the caller carries on without. */
export class Database {
  readonly report: (problem: StorageProblem) => void;
  private connection: Promise<IDBPDatabase> | null = null;
  private openDeadline: Promise<never> | null = null;

  constructor(report: (problem: StorageProblem) => void) {
    this.report = report;
  }

  /** Does some work in one transaction, and returns its result once that is committed, or null if it failed. */
  async transact<Mode extends IDBTransactionMode, T>(
    name: StoreName,
    mode: Mode,
    work: (store: Store<Mode>) => Promise<T>,
  ): Promise<T | null> {
    try {
      // A score is worth waiting for the disk. A slider writes its setting many times a second.
      const durability = name === 'settings' ? 'relaxed' : 'strict';
      const transaction = (await this.open()).transaction(name, mode, { durability });
      const [result] = await Promise.all([work(transaction.objectStore(name)), transaction.done]);
      return result;
    } catch (error) {
      const cause = (error as Partial<Error> | null)?.name;
      this.report(cause === 'QuotaExceededError' ? 'full' : cause === 'VersionError' ? 'newer' : 'refused');
      return null;
    }
  }

  /** A store's records by key. Empty if they can't be read. */
  async readAll(name: StoreName): Promise<ReadonlyMap<unknown, unknown>> {
    const entries = await this.transact(name, 'readonly', async (store) => {
      const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return keys.map((key, index): [unknown, unknown] => [key, records[index]]);
    });
    return new Map(entries);
  }

  private open(): Promise<IDBPDatabase> {
    const forget = (): void => {
      this.connection = this.openDeadline = null;
    };
    if (!this.connection) {
      const opening = openDB(NAME, VERSION, {
        upgrade(database) {
          database.createObjectStore('scores', { keyPath: 'id' }).createIndex('board', 'board');
          database.createObjectStore('settings');
          database.createObjectStore('rulesets');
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
      setTimeout(reject, OPEN_TIMEOUT_MS, new Error('No answer')),
    );
    // The connection is first in the race, so one that comes late is still used from then on.
    return Promise.race([this.connection, this.openDeadline]);
  }
}
