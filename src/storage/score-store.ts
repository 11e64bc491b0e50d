import { versionOf } from '../formats/reading/versions';
import { checkScore, SCORE, type Result, type Score } from '../formats/saves/score';
import { topOf, type Leaderboard } from '../runtime/leaderboards/ranking';
import type { Database, ObjectStore } from './database';
import { recordsIn, sift } from './records';

export interface Placing {
  /** The new entry, or null if the result missed the top. */
  readonly entry: Score | null;
  readonly top: readonly Score[];
}

/** The leaderboards. Each entry is a record of its own, and only the player removes one, so tabs can't undo each other. */
export class ScoreStore {
  private readonly database: Database;
  /** Entries that could not be saved. They count until the page closes. */
  readonly unsaved = new Map<string, Score>();

  constructor(database: Database) {
    this.database = database;
  }

  async top(board: Leaderboard): Promise<Score[]> {
    return topOf(board, await this.all(board));
  }

  /** Stores a result if it makes the top. */
  async add(board: Leaderboard, result: Result): Promise<Placing> {
    // Reading and writing in one transaction makes two tabs take turns.
    const saved = await this.database.transact(['scores'], 'readwrite', async ({ scores: store }) => {
      const placing = place(board, result, await this.read(store, board));
      if (placing.entry) await store.put(placing.entry);
      return placing;
    });
    if (saved) return saved;

    const placing = place(board, result, await this.all(board));
    if (placing.entry) this.unsaved.set(placing.entry.id, placing.entry);
    return placing;
  }

  /** An entry that has been deleted meanwhile stays deleted. */
  async rename(entry: Score, name?: string): Promise<void> {
    const renamed = { ...entry, name: name ?? entry.name, isNameOwed: false };
    const saved = await this.database.transact(['scores'], 'readwrite', async ({ scores }) => {
      const stored = (await scores.get(entry.id)) as Partial<Score> | undefined;
      // To give no name does not take back one that was given in another tab.
      if (name === undefined && stored?.isNameOwed === false) return;
      if (stored ?? this.unsaved.has(entry.id)) await scores.put(renamed);
    });
    if (saved === null) this.unsaved.set(entry.id, renamed);
    else this.unsaved.delete(entry.id);
  }

  private async all(board: Leaderboard): Promise<Score[]> {
    const scores = await this.database.transact(['scores'], 'readonly', ({ scores: store }) => this.read(store, board));
    return scores ?? this.unsavedOn(board);
  }

  private async read(store: ObjectStore<'readonly'> | ObjectStore, board: Leaderboard): Promise<Score[]> {
    const scores = sift(this.database, 'scores', checkScore, await recordsIn(store.index('board'), board.key));
    return [...scores.filter(({ id }) => !this.unsaved.has(id)), ...this.unsavedOn(board)];
  }

  private unsavedOn({ key }: Leaderboard): Score[] {
    return [...this.unsaved.values()].filter(({ board }) => board === key);
  }
}

function place(board: Leaderboard, result: Result, scores: readonly Score[]): Placing {
  // Later than all others even if the clock was set back, because the time breaks ties.
  const playedAt = scores.reduce((latest, score) => Math.max(latest, score.playedAt + 1), Date.now());
  // A page that died just as its game ended may have stored it already.
  const known = scores.find(({ id }) => id === result.id);
  const entry: Score = known ?? { ...result, version: versionOf(SCORE), board: board.key, playedAt };
  const top = topOf(board, known ? scores : [...scores, entry]);
  return { entry: top.includes(entry) ? entry : null, top };
}
