import type { InferOutput } from 'valibot';
import { refuse } from '../../formats/online/refusals';
import type { BoardQuery, Ranks, ScoreRequest, SharedBoard, Ticket } from '../../formats/online/requests';
import { DAILY } from '../../geometry/tables/online-limits';
import { dailyModeOn, sharedModes } from '../../runtime/online/shared-modes';
import { MAX_WAITING_CHECKS } from '../limits';
import { ONE_THREAD, startThreads, stopThreads, UNTRUSTED } from '../threads';
import type { CheckTask, ProvenGame } from './check-worker';
import type { DatabaseOptions } from './database';
import { DAY_MS, dayOf, periodsOf } from './periods';
import type { Queries, StoreTask } from './store-worker';

type ValuesOf<Name extends keyof Queries> = Parameters<Queries[Name]> extends [unknown, ...infer Rest] ? Rest : never;

/** The mode that a board's games are of, on some day. */
export function modeOfBoard(board: string, day = dayOf(Date.now())): string {
  const names = [...sharedModes().map(({ name }) => name), DAILY];
  if (!names.includes(board)) throw refuse('noSuchBoard', names.join(', '));
  return board === DAILY ? dailyModeOn(Date.parse(day) / DAY_MS).name : board;
}

/** The shared boards as the routes see them. The work is done on other threads. */
export class SharedBoards {
  private readonly store;
  private readonly checks = startThreads<CheckTask, ProvenGame>('check-worker', {
    ...UNTRUSTED,
    minThreads: 1,
    maxThreads: 2,
    idleTimeout: 60_000,
  });

  static async open(options: DatabaseOptions): Promise<SharedBoards> {
    const boards = new SharedBoards(options);
    await boards.health();
    return boards;
  }

  private constructor({ dataFolder, databaseUrl }: DatabaseOptions) {
    const workerData = { dataFolder, databaseUrl };
    this.store = startThreads<StoreTask, unknown>('store-worker', { ...ONE_THREAD, workerData });
  }

  deal(board: string): Promise<Ticket> {
    return this.query('dealTicket', board, modeOfBoard(board));
  }

  async post({ ticket: id, name, secrets, replay }: InferOutput<typeof ScoreRequest>): Promise<Ranks> {
    const postedAt = Date.now();
    const ticket = await this.query('unusedTicket', id);
    if (this.checks.queueSize >= MAX_WAITING_CHECKS) throw refuse('busy');
    const { mode, seed } = ticket;
    const game = await this.checks.run({ replay, mode, seed, ageMs: postedAt - ticket.dealt_at });
    return this.query('addEntry', { ticket, name, secrets, game });
  }

  async list(board: string, { period, date = dayOf(Date.now()), after }: BoardQuery): Promise<SharedBoard> {
    const mode = modeOfBoard(board, date);
    const [main, week = main] = periodsOf(board, date);
    return { mode, ...(await this.query('listEntries', board, period === 'week' ? week : main, after)) };
  }

  replay(id: string): Promise<string> {
    return this.query('storedReplay', id);
  }

  health(): Promise<unknown> {
    return this.query('ping');
  }

  async close(): Promise<void> {
    await this.query('close');
    await Promise.all([stopThreads(this.store), stopThreads(this.checks)]);
  }

  private query<Name extends keyof Queries>(name: Name, ...values: ValuesOf<Name>): ReturnType<Queries[Name]> {
    return this.store.run({ name, values }) as ReturnType<Queries[Name]>;
  }
}
