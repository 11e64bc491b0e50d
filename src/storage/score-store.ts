import { readScore, SCORE_VERSION, type Score } from '../formats/score';
import { topOf, type Leaderboard } from '../game/ranking';
import type { Database, Store } from './database';

export type Result = Omit<Score, 'version' | 'id' | 'board' | 'playedAt'>;

export interface Placing {
  /** The new entry, or null if the result missed the top. */
  readonly entry: Score | null;
  readonly top: readonly Score[];
}

/** The leaderboards. Each entry is a record of its own and none is ever removed, so tabs can't undo each other. */
export class ScoreStore {
  private readonly database: Database;
  /** Entries that could not be saved. They count until the page closes. */
  private readonly unsaved = new Map<string, Score>();

  constructor(database: Database) {
    this.database = database;
  }

  async top(board: Leaderboard): Promise<Score[]> {
    return topOf(board, await this.all(board));
  }

  /** Stores a result if it makes the top. */
  async add(board: Leaderboard, result: Result): Promise<Placing> {
    // Reading and writing in one transaction makes two tabs take turns.
    const saved = await this.database.transact('scores', 'readwrite', async (store) => {
      const placing = place(board, result, await this.read(store, board));
      if (placing.entry) await store.add(placing.entry);
      return placing;
    });
    if (saved) return saved;

    const placing = place(board, result, await this.all(board));
    if (placing.entry) this.unsaved.set(placing.entry.id, placing.entry);
    return placing;
  }

  async rename(entry: Score, name: string): Promise<void> {
    const renamed = { ...entry, name };
    const saved = await this.database.transact('scores', 'readwrite', (store) => store.put(renamed));
    if (saved === null) this.unsaved.set(entry.id, renamed);
    else this.unsaved.delete(entry.id);
  }

  private async all(board: Leaderboard): Promise<Score[]> {
    const scores = await this.database.transact('scores', 'readonly', (store) => this.read(store, board));
    return scores ?? this.unsavedOn(board);
  }

  private async read(store: Store<'readonly'> | Store<'readwrite'>, board: Leaderboard): Promise<Score[]> {
    const records: unknown[] = await store.index('board').getAll(board.key);
    const scores = records.flatMap((record) => readScore(record) ?? []);
    if (scores.length < records.length) this.database.report('damaged-score');
    return [...scores.filter(({ id }) => !this.unsaved.has(id)), ...this.unsavedOn(board)];
  }

  private unsavedOn({ key }: Leaderboard): Score[] {
    return [...this.unsaved.values()].filter(({ board }) => board === key);
  }
}

function place(board: Leaderboard, result: Result, scores: readonly Score[]): Placing {
  // Later than all others even if the clock was set back, because the time breaks ties.
  const playedAt = scores.reduce((latest, score) => Math.max(latest, score.playedAt + 1), Date.now());
  const entry: Score = { ...result, version: SCORE_VERSION, id: randomId(), board: board.key, playedAt };
  const top = topOf(board, [...scores, entry]);
  return { entry: top.includes(entry) ? entry : null, top };
}

/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
