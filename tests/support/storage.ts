import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { Database } from '../../src/storage/database';
import { Endings } from '../../src/storage/endings';
import { ScoreStore } from '../../src/storage/score-store';

export const board = { key: 'classic', rankedBy: 'score' } as const;

export const changeBrowser = () => void vi.stubGlobal('indexedDB', new IDBFactory());

export function useEmptyStorage() {
  beforeEach(changeBrowser);
  afterEach(() => {
    vi.restoreAllMocks();
    vi.useRealTimers();
  });
}

export function openTab() {
  const problems = new Set<string>();
  const database = new Database((problem) =>
    problems.add(typeof problem === 'string' ? problem : `${problem.store}/${problem.key}`),
  );
  const scores = new ScoreStore(database);
  return {
    database,
    scores,
    problems,
    endings: new Endings(database, scores),
    listed: async () => (await scores.top(board)).map(({ name, score }) => `${name}${score}`),
  };
}

export const listUnfinished = (database) => new Endings(database, new ScoreStore(database)).unfinished();

/** Puts a save there as it is, with the version and the date that it has. */
export const saveUnfinished = (database, game) =>
  database.transact(['unfinished'], 'readwrite', ({ unfinished }) => unfinished.put({ version: 3, ...game }, game.id));

/** Makes writes fail, to one store or to all, until the returned function is called. */
export function fillStorage(only?: string) {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === (only ?? this.name)) throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, args);
  });
  return () => spy.mockRestore();
}
