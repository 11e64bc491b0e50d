import { setTimeout } from 'node:timers/promises';
import { PublishRequest } from '../../formats/online/gallery';
import { dayOf, periodsOf } from '../../formats/online/periods';
import { refusalOf, refuse } from '../../formats/online/refusals';
import type { BoardQuery, Ranks, ScoreRequest, SharedBoard } from '../../formats/online/requests';
import { QUICK_MATCH, type JoinRequest, type RatedMatch } from '../../formats/online/room-messages';
import type { CheckedItem } from '../gallery/check-item';
import { MAX_WAITING_CHECKS } from '../limits';
import { ONE_THREAD, startThreads, stopThreads, UNTRUSTED } from '../threads';
import type { CheckTask, ProvenGame } from './check-worker';
import type { DatabaseOptions } from './database';
import type { Rated } from './ratings';
import type { Queries, StoreTask } from './store-worker';
import { itemOfBoard, modeOfBoard } from './tickets';

type ValuesOf<Name extends keyof Queries> = Parameters<Queries[Name]> extends [unknown, ...infer Rest] ? Rest : never;

const [JOIN_PATIENCE_MS, RATING_PATIENCE_MS, RETRY_MS] = [2000, 3_600_000, 2000];

/** The shared boards, the gallery and the ratings as the routes see them. The work is done on other threads. */
export class SharedBoards {
  private readonly store;
  private probing: Promise<void> | null = null;
  private readonly checks = startThreads<object, unknown>('check-worker', {
    ...UNTRUSTED,
    minThreads: 0,
    maxThreads: 2,
    idleTimeout: 60_000,
  });

  static async open(options: DatabaseOptions): Promise<SharedBoards> {
    const boards = new SharedBoards(options);
    await boards.query('open');
    return boards;
  }

  private constructor({ dataFolder, databaseUrl }: DatabaseOptions) {
    const workerData = { dataFolder, databaseUrl };
    this.store = startThreads<StoreTask, unknown>('store-worker', { ...ONE_THREAD, workerData });
  }

  async post(post: ScoreRequest): Promise<Ranks> {
    const postedAt = Date.now();
    const ticket = await this.query('unusedTicket', post.ticket);
    const [{ mode, seed }, item] = [ticket, itemOfBoard(ticket.board)];
    const file = item && (await this.query('storedFile', item)).data;
    const task: CheckTask = { post, mode, file, seed, ageMs: postedAt - ticket.dealt_at };
    return this.query('addEntry', { ticket, name: post.name, game: await this.check<ProvenGame>('default', task) });
  }

  async publish(request: PublishRequest): Promise<{ id: string }> {
    const { file, replay } = request;
    return this.query('addItem', request, await this.check<CheckedItem>('checkItem', { file, replay }));
  }

  async list(board: string, query: BoardQuery): Promise<SharedBoard> {
    const today = dayOf(Date.now());
    const { period, date = today, after } = query;
    const mode = modeOfBoard(board, date);
    const [main, week = main] = periodsOf(board, date);
    return { mode, today, ...(await this.query('listEntries', board, period === 'week' ? week : main, after)) };
  }

  /** Rooms need no database, so one that is down or slow keeps nobody out. Their match is then not rated. */
  async admit({ name, room, signed }: JoinRequest): Promise<Rated | undefined> {
    const asked =
      signed && room === QUICK_MATCH
        ? this.query('ratedPlayer', { ...signed, name })
        : this.query('refuseIfBanned', name).then(() => undefined);
    const answered = asked.catch((error: unknown) => {
      if (refusalOf(error)) throw error;
      return undefined;
    });
    return Promise.race([answered, setTimeout(JOIN_PATIENCE_MS, undefined)]);
  }

  /** It keeps trying through an outage of the database. */
  async rate(id: string, players: readonly Rated[], winner: number): Promise<RatedMatch> {
    for (const lastMs = Date.now() + RATING_PATIENCE_MS; ;) {
      try {
        return await this.query('rateMatch', id, players, winner);
      } catch (error) {
        if (Date.now() > lastMs) throw error;
        await setTimeout(RETRY_MS);
      }
    }
  }

  /** It throws unless the database can be read and written. Those who ask meanwhile share the answer. */
  probe(): Promise<void> {
    return (this.probing ??= this.query('probe').finally(() => (this.probing = null)));
  }

  async close(): Promise<void> {
    // One that is down has nothing to close.
    await this.query('close').catch(() => undefined);
    await Promise.all([stopThreads(this.store), stopThreads(this.checks)]);
  }

  query<Name extends keyof Queries>(name: Name, ...values: ValuesOf<Name>): ReturnType<Queries[Name]> {
    return this.store.run({ name, values }) as ReturnType<Queries[Name]>;
  }

  private check<Result>(name: string, task: object): Promise<Result> {
    if (this.checks.queueSize >= MAX_WAITING_CHECKS) throw refuse('busy');
    return this.checks.run(task, { name }) as Promise<Result>;
  }
}
