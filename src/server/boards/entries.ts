import { hash } from 'node:crypto';
import { sql } from 'kysely';
import { periodsOf } from '../../formats/online/periods';
import { refuse } from '../../formats/online/refusals';
import type { Ranks, SharedBoard } from '../../formats/online/requests';
import { DAILY, ENTRIES_A_PAGE } from '../../geometry/tables/online-limits';
import { findItem } from '../gallery/find';
import type { ProvenGame } from './check-worker';
import { claimName, spellingMeant } from './names';
import type { BoardDatabase, Tables } from './tables';
import { itemOfBoard, useTicket } from './tickets';

type Entry = Tables['entries'];

export interface Post {
  readonly ticket: Tables['tickets'];
  readonly name: string;

  readonly game: ProvenGame;
}

/** Uses the ticket and stores the game, both or neither. On each list a name keeps its best game. */
export function addEntry(db: BoardDatabase, { ticket, name, game }: Post): Promise<Ranks> {
  const { board } = ticket;
  const replay = hash('sha256', board === DAILY ? game.keys : itemOfBoard(board) ? board + game.keys : ticket.id).slice(
    0,
    16,
  );
  const { standing, score, lines, timeMs } = game;
  const periods = periodsOf(board, ticket.day);

  return db.transaction().execute(async (db) => {
    await useTicket(db, ticket.id);
    const nameKey = await claimName(db, name, game.owners);
    const entry = { board, name_key: nameKey, name, standing, score, lines, time_ms: timeMs, replay };
    const stored = db.insertInto('replays').values({ id: replay, data: game.replayJson });
    // All have the seed of a daily game or a level, so an entry's replay would fit anybody's ticket.
    const added = await stored.onConflict((conflict) => conflict.doNothing()).executeTakeFirst();
    if (added.numInsertedOrUpdatedRows === 0n) throw refuse('copied');
    const own = db.selectFrom('entries').selectAll().where('board', '=', board).where('name_key', '=', nameKey);
    const entriesNow = (): Promise<Entry[]> => own.where('period', 'in', periods).execute();
    const before = await entriesNow();
    for (const period of periods) await putIfBetter(db, { ...entry, period, posted_at: Date.now() });
    await dropUnusedReplays(db, [replay, ...before.map((old) => old.replay)]);

    const after = await entriesNow();
    const [main, week] = periods.map((period) => after.filter((each) => each.period === period)[0]);
    const ranks = { rank: await rankOf(db, main), isBest: main.replay === replay };
    return board === DAILY ? ranks : { ...ranks, weekRank: await rankOf(db, week) };
  });
}

async function putIfBetter(db: BoardDatabase, entry: Entry): Promise<void> {
  await db
    .insertInto('entries')
    .values(entry)
    .onConflict((conflict) =>
      conflict
        .columns(['board', 'period', 'name_key'])
        .doUpdateSet(entry)
        .where('entries.standing', '>', entry.standing),
    )
    .execute();
}

/** A tie ranks below the older entry. */
async function rankOf(db: BoardDatabase, { board, period, standing, posted_at, replay }: Entry): Promise<number> {
  const { ahead } = await db
    .selectFrom('entries')
    .select(({ fn }) => fn.countAll().as('ahead'))
    .where('board', '=', board)
    .where('period', '=', period)
    .where(sql<boolean>`(standing, posted_at, replay) < (${standing}, ${posted_at}, ${replay})`)
    .executeTakeFirstOrThrow();
  return Number(ahead) + 1;
}

async function dropUnusedReplays(db: BoardDatabase, ids: readonly string[]): Promise<void> {
  const users = db.selectFrom('entries').select('replay').where('replay', 'in', ids);
  await db.deleteFrom('replays').where('id', 'in', ids).where('id', 'not in', users).execute();
}

/** A page begins after an entry, not at a count, so that the last is found as fast as the first. */
export async function listEntries(
  db: BoardDatabase,
  board: string,
  period: string,
  after?: string,
): Promise<Omit<SharedBoard, 'mode' | 'today'>> {
  const item = itemOfBoard(board);
  if (item) await findItem(db, item);
  const [rank, standing, postedAt, replay] = after?.split('_') ?? ['0'];
  const rows = await db
    .selectFrom('entries')
    .select(['standing', 'name', 'score', 'lines', 'time_ms as timeMs', 'posted_at as postedAt', 'replay'])
    .select((entry) =>
      entry.selectFrom('names').select('owner').whereRef('names.name_key', '=', 'entries.name_key').as('owner'),
    )
    .where('board', '=', board)
    .where('period', '=', period)
    .$if(after !== undefined, (query) =>
      query.where(sql<boolean>`(standing, posted_at, replay) > (${Number(standing)}, ${Number(postedAt)}, ${replay})`),
    )
    .orderBy('standing')
    .orderBy('posted_at')
    .orderBy('replay')
    .limit(ENTRIES_A_PAGE + 1)
    .execute();
  const page = rows.slice(0, ENTRIES_A_PAGE).map(({ standing, ...row }, index) => {
    const entry = { rank: Number(rank) + index + 1, ...row };
    return { entry, place: [entry.rank, standing, row.postedAt, row.replay].join('_') };
  });
  return { entries: page.map(({ entry }) => entry), next: rows.length > page.length ? page.at(-1)?.place : undefined };
}

export async function storedReplay(db: BoardDatabase, id: string): Promise<string> {
  const found = await db.selectFrom('replays').select('data').where('id', '=', id).executeTakeFirst();
  if (!found) throw refuse('noSuchReplay');
  return found.data;
}

/** Takes a name off every list of a board, or of all boards, and says how many entries that was. */
export function removeEntries(db: BoardDatabase, name: string, board?: string): Promise<number> {
  return db.transaction().execute(async (db) => {
    const { name_key: key = '' } = (await spellingMeant(db, name)) ?? {};
    const ofName = db.deleteFrom('entries').where('name_key', '=', key);
    const removal = board === undefined ? ofName : ofName.where('board', '=', board);
    const replays = (await removal.returning('replay').execute()).map(({ replay }) => replay);
    if (replays.length > 0) await dropUnusedReplays(db, replays);
    return replays.length;
  });
}
