// How a game ends, as a state machine. The stages are in storage, so each outlives a reload, and all tabs agree on them.
//
//   playing ◄──► set aside ──► ended ──► named ──► posted
//      └────────────────────────┘
//
// At each stage something is owed to the player until they answer: a way to continue, a question for a name, an offer to post.
import * as v from 'valibot';
import { versionOf } from '../formats/reading/versions';
import type { AnyReplay } from '../formats/replay/replay';
import { checkPastGame, type PastGame } from '../formats/saves/past-game';
import { checkScore, SCORE, type Score } from '../formats/saves/score';
import type { UnfinishedGame } from '../formats/saves/unfinished-game';
import { EndingShape, UNFINISHED_GAME } from '../formats/saves/unfinished-game-versions';
import { topOf, type Leaderboard } from '../runtime/leaderboards/ranking';
import type { Database, Stores } from './database';
import { addGame, idOf, loadGame } from './game-store';
import { load, recordsIn, sift, type Entry } from './records';
import type { Placing, ScoreStore } from './score-store';
import { keepTicket, listTickets, ticketOf, type KeptTicket } from './ticket-store';

export type Stage = 'playing' | 'set aside' | 'ended' | 'named' | 'posted';

export type Save = Omit<UnfinishedGame, 'version' | 'savedAt'>;

/** What is filed of a game: its line in the history and, if it is ranked, its result. */
export type Ending = NonNullable<UnfinishedGame['ending']>;

/** An entry of a top five whose player has not answered for its name. */
export interface OwedName {
  readonly entry: Score;
  readonly leaderboard: Leaderboard;
  readonly place: number;
}

/** A game that is set aside with less play than this ends by itself, so that a run of restarts leaves no pile. */
const LONG_GAME_MS = 120_000;

const endsByItself = ({ game }: Ending): boolean => game.timeMs < LONG_GAME_MS;

/** One tab's side of it. */
export class Endings {
  private readonly database: Database;
  private readonly scores: ScoreStore;
  /** By game, the date of the last save that this tab has read or written. A later one is another tab's. */
  private readonly seenAt = new Map<string, number>();

  constructor(database: Database, scores: ScoreStore) {
    this.database = database;
    this.scores = scores;
  }

  /** By the id of its save. Null for a game that storage knows nothing of. */
  async stageOf(saveId: string): Promise<Stage | null> {
    const save = (await this.unfinished()).find(({ id }) => id === saveId);
    if (save) return save.ending ? 'set aside' : 'playing';
    const game = (await load(this.database, 'games', checkPastGame)).find((each) => each.saveId === saveId);
    if (!game) return null;
    if (listTickets().some(({ gameId }) => gameId === game.id)) return 'posted';
    return (await load(this.database, 'scores', checkScore, game.id)).at(0)?.isNameOwed === false ? 'named' : 'ended';
  }

  /** → playing: this tab goes on from a save. */
  take({ id, savedAt }: UnfinishedGame): void {
    this.seenAt.set(id, savedAt);
  }

  lastSeenAt(saveId: string): number {
    return this.seenAt.get(saveId) ?? 0;
  }

  /**
   * playing → playing. It writes nothing, and returns false, if another tab has gone on with the game or ended it. A page that
   * `isClosing` has no time to look. Null if it could not be stored.
   */
  async save(game: Save, isClosing = false): Promise<boolean | null> {
    const names = isClosing ? (['unfinished'] as const) : (['unfinished', 'games'] as const);
    return this.database.transact(names, 'readwrite', async (stores) => {
      if (!isClosing && (await this.isOvertaken(stores, game.id))) return false;
      // Later than the last even if the clock was set back.
      const savedAt = Math.max(Date.now(), this.lastSeenAt(game.id) + 1);
      this.seenAt.set(game.id, savedAt);
      const written = stores.unfinished.put({ version: versionOf(UNFINISHED_GAME), ...game, savedAt }, game.id);
      // A page that is closing never hears that the write went well, which is what a commit would otherwise wait for.
      stores.unfinished.transaction.commit();
      await written;
      return true;
    });
  }

  /** playing → set aside. The short game that was set aside before it ends. So does this one, if it can't be stored. */
  async setAside(game: Save, ending: Ending): Promise<boolean> {
    const isSaved = await this.save(endsByItself(ending) ? { ...game, ending } : game);
    if (isSaved) await this.endSetAside(game.id);
    if (isSaved === null) await this.file(ending, game.replay);
    return isSaved === true;
  }

  /** playing → ended. So does a short game that was set aside, and first, since it is the older. */
  async end(ending: Ending, replay: AnyReplay | null): Promise<Placing> {
    const { saveId = '', ...game } = ending.game;
    await this.endSetAside(saveId);
    // An older copy of a game that goes on elsewhere must not take that game's save away.
    const isCopy = await this.database.transact(['unfinished', 'games'], 'readonly', (stores) =>
      this.isOvertaken(stores, saveId),
    );
    return this.file(isCopy ? { ...ending, game } : ending, replay);
  }

  /** ended → named. To give none is an answer too. */
  name(entry: Score, name?: string): Promise<void> {
    return this.scores.rename(entry, name);
  }

  /** ended or named → posted. Returns the post, which waits in its ticket until the server has it. */
  post(ticket: KeptTicket, name: string, replay: AnyReplay): KeptTicket {
    const post = { ...ticket, gameId: idOf(replay), waiting: { name, replay } };
    keepTicket(post);
    return post;
  }

  /** posted → named: the server has refused it, so it is on offer again. */
  takeBack(post: KeptTicket): void {
    keepTicket({ ...post, playedId: post.gameId, gameId: undefined, waiting: undefined });
  }

  /** playing or set aside → gone, unless another tab has gone on with it since this one looked. */
  async discard(saveId: string): Promise<void> {
    await this.database.change(['unfinished', 'games'], async (stores) => {
      if (!(await this.isOvertaken(stores, saveId))) await stores.unfinished.delete(saveId);
    });
  }

  /** The games that are playing or set aside, newest first. */
  async unfinished(): Promise<UnfinishedGame[]> {
    const entries = await this.saves();
    if (entries.length === 0) return [];
    const { checkUnfinishedGame } = await import('../formats/saves/unfinished-game');
    return sift(this.database, 'unfinished', checkUnfinishedGame, entries).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Newest first. */
  async owedNames(): Promise<OwedName[]> {
    const all = [...(await load(this.database, 'scores', checkScore)), ...this.scores.unsaved.values()];
    const owed = all.filter(({ isNameOwed }) => isNameOwed).sort((a, b) => b.playedAt - a.playedAt);
    const placed = owed.map(async ({ id, board }) => {
      const leaderboard = (await loadGame(this.database, id))?.board ?? { key: board, rankedBy: 'score' };
      const top = await this.scores.top(leaderboard);
      return top.flatMap((entry, index) =>
        entry.id === id && entry.isNameOwed ? { entry, leaderboard, place: index + 1 } : [],
      );
    });
    return (await Promise.all(placed)).flat();
  }

  /** What a game has to beat for a record. That includes the games which will have ended by the time that it does. */
  async bestFor(saveId: string | undefined, leaderboard: Leaderboard, leaving?: Ending): Promise<Score | null> {
    const [top, saves] = await Promise.all([this.scores.top(leaderboard), this.saves()]);
    const endings = [...saves.map(([, save]) => endingIn(save)), leaving && endsByItself(leaving) ? leaving : null];
    const coming = endings.flatMap((ending) => {
      if (!ending?.result || ending.game.saveId === saveId || ending.game.board?.key !== leaderboard.key) return [];
      return { ...ending.result, version: versionOf(SCORE), board: leaderboard.key, playedAt: ending.game.playedAt };
    });
    return topOf(leaderboard, [...top, ...coming]).at(0) ?? null;
  }

  private async saves(): Promise<Entry[]> {
    return (await this.database.transact(['unfinished'], 'readonly', ({ unfinished }) => recordsIn(unfinished))) ?? [];
  }

  private async isOvertaken(
    { unfinished, games }: Stores<'unfinished' | 'games', 'readonly'> | Stores<'unfinished' | 'games'>,
    saveId: string,
  ): Promise<boolean> {
    const stored = (await unfinished.get(saveId)) as Partial<UnfinishedGame> | undefined;
    const seenAt = this.seenAt.get(saveId);
    if (stored) return Number(stored.savedAt) > (seenAt ?? 0);
    return seenAt !== undefined && (await games.getAll()).some((game?: Partial<PastGame>) => game?.saveId === saveId);
  }

  private async endSetAside(butNot: string): Promise<void> {
    for (const [id, save] of await this.saves()) {
      const ending = endingIn(save);
      if (ending && id !== butNot) await this.file(ending, (save as UnfinishedGame).replay);
    }
  }

  private async file({ game, result }: Ending, replay: AnyReplay | null): Promise<Placing> {
    const leaderboard = game.board ?? { key: game.mode, rankedBy: 'score' };
    const ticket = result && replay && ticketOf(game.id, replay, leaderboard.key);
    if (ticket) keepTicket({ ...ticket, playedId: game.id });
    // The smallest and dearest goes first, in case there is room for no more.
    const placing = result
      ? await this.scores.add(leaderboard, result)
      : { entry: null, top: await this.scores.top(leaderboard) };
    await addGame(this.database, game, replay);
    return placing;
  }
}

/** Without the reader of replays, which a restart must not wait for. */
function endingIn(save: unknown): Ending | null {
  const { version, ending } = Object(save) as Partial<UnfinishedGame>;
  return version === versionOf(UNFINISHED_GAME) && v.is(EndingShape, ending) ? ending : null;
}
