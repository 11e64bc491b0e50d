import { setTimeout } from 'node:timers/promises';
import { dayOf, periodsOf } from '../../formats/online/periods';
import { refusalOf, refuse } from '../../formats/online/refusals';
import type { BoardQuery, Ranks, ScoreRequest, SharedBoard, Ticket } from '../../formats/online/requests';
import { MAX_WAITING_CHECKS } from '../limits';
import { ONE_THREAD, startThreads, stopThreads, UNTRUSTED } from '../threads';
import type { CheckTask, ProvenGame } from './check-worker';
import type { DatabaseOptions } from './database';
import type { Queries, StoreTask } from './store-worker';
import { modeOfBoard } from './tickets';

type ValuesOf<Name extends keyof Queries> = Parameters<Queries[Name]> extends [unknown, ...infer Rest] ? Rest : never;

const BAN_PATIENCE_MS = 1000;

/** The shared boards as the routes see them. The work is done on other threads. */
export class SharedBoards {
  private readonly store;
  private probing: Promise<void> | null = null;
  private readonly checks = startThreads<CheckTask, ProvenGame>('check-worker', {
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

  deal(boards: readonly string[]): Promise<Ticket[]> {
    return this.query('dealTickets', boards);
  }

  async post(post: ScoreRequest): Promise<Ranks> {
    const postedAt = Date.now();
    const ticket = await this.query('unusedTicket', post.ticket);
    if (this.checks.queueSize >= MAX_WAITING_CHECKS) throw refuse('busy');
    const { mode, seed } = ticket;
    const game = await this.checks.run({ post, mode, seed, ageMs: postedAt - ticket.dealt_at });
    return this.query('addEntry', { ticket, name: post.name, game });
  }

  async list(board: string, query: BoardQuery): Promise<SharedBoard> {
    const today = dayOf(Date.now());
    const { period, date = today, after } = query;
    const mode = modeOfBoard(board, date);
    const [main, week = main] = periodsOf(board, date);
    return { mode, today, ...(await this.query('listEntries', board, period === 'week' ? week : main, after)) };
  }

  replay(id: string): Promise<string> {
    return this.query('storedReplay', id);
  }

  /** Rooms need no database, so one that is down or slow keeps nobody out. */
  async refuseIfBanned(name: string): Promise<void> {
    const asked = this.query('refuseIfBanned', name).catch((error: unknown) => (refusalOf(error) ? error : null));
    const refusal = await Promise.race([asked, setTimeout(BAN_PATIENCE_MS)]);
    if (refusal) throw refusal as Error;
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

  private query<Name extends keyof Queries>(name: Name, ...values: ValuesOf<Name>): ReturnType<Queries[Name]> {
    return this.store.run({ name, values }) as ReturnType<Queries[Name]>;
  }
}
