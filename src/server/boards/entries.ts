import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { refuse } from '../../formats/online/refusals';
import type { Ranks, SharedBoard } from '../../formats/online/requests';
import { DAILY, ENTRIES_A_PAGE } from '../../rules/online-limits';
import type { ProvenGame } from './check-worker';
import type { Database } from './database';
import type { Tables } from './migrations';
import { claimName, keyOfName } from './names';
import { dayOf, periodsOf } from './periods';
import { useTicket } from './tickets';

type Entry = Tables['entries'];

export interface Post {
  readonly ticket: Tables['tickets'];
  readonly name: string;
  readonly secrets: readonly string[];
  readonly game: ProvenGame;
}

/** Uses the ticket and stores the game, both or neither. On each list a name keeps its best game. */
export function addEntry(db: Database, { ticket, name, secrets, game }: Post): Promise<Ranks> {
  const { board } = ticket;
  const [nameKey, replay] = [keyOfName(name), randomBytes(8).toString('hex')];
  const { standing, score, lines, timeMs } = game;
  const entry = { board, name_key: nameKey, name, standing, score, lines, time_ms: timeMs, replay };
  const periods = periodsOf(board, board === DAILY ? ticket.day : dayOf(Date.now()));

  return db.transaction().execute(async (db) => {
    await useTicket(db, ticket.id);
    await claimName(db, nameKey, secrets);
    const own = db.selectFrom('entries').selectAll().where('board', '=', board).where('name_key', '=', nameKey);
    const entriesNow = (): Promise<Entry[]> => own.where('period', 'in', periods).execute();
    const before = await entriesNow();
    for (const period of periods) await putIfBetter(db, { ...entry, period, posted_at: Date.now() });
    await db.insertInto('replays').values({ id: replay, data: game.replayJson }).execute();
    await dropUnusedReplays(db, [replay, ...before.map((old) => old.replay)]);

    const after = await entriesNow();
    const [main, week] = periods.map((period) => after.filter((each) => each.period === period)[0]);
    const ranks = { rank: await rankOf(db, main), isBest: main.replay === replay };
    return board === DAILY ? ranks : { ...ranks, weekRank: await rankOf(db, week) };
  });
}

async function putIfBetter(db: Database, entry: Entry): Promise<void> {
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
async function rankOf(db: Database, { board, period, standing, posted_at, name_key }: Entry): Promise<number> {
  const { ahead } = await db
    .selectFrom('entries')
    .select(({ fn }) => fn.countAll().as('ahead'))
    .where('board', '=', board)
    .where('period', '=', period)
    .where(sql<boolean>`(standing, posted_at, name_key) < (${standing}, ${posted_at}, ${name_key})`)
    .executeTakeFirstOrThrow();
  return Number(ahead) + 1;
}

async function dropUnusedReplays(db: Database, ids: readonly string[]): Promise<void> {
  const users = db.selectFrom('entries').select('replay').where('replay', 'in', ids);
  await db.deleteFrom('replays').where('id', 'in', ids).where('id', 'not in', users).execute();
}

export async function listEntries(
  db: Database,
  board: string,
  period: string,
  page: number,
): Promise<Omit<SharedBoard, 'mode'>> {
  const skipped = (page - 1) * ENTRIES_A_PAGE;
  const list = db.selectFrom('entries').where('board', '=', board).where('period', '=', period);
  const ranked = list.orderBy('standing').orderBy('posted_at').orderBy('name_key');
  // The rows before the page are skipped in the index alone.
  const onPage = ranked
    .select('name_key')
    .limit(ENTRIES_A_PAGE + 1)
    .offset(skipped);
  const keys = (await onPage.execute()).map((row) => row.name_key);
  const fields = ['name', 'score', 'lines', 'time_ms as timeMs', 'posted_at as postedAt', 'replay'] as const;
  const rows =
    keys.length > 0
      ? await list
          .select([...fields, 'name_key'])
          .where('name_key', 'in', keys)
          .execute()
      : [];
  const entries = rows.map(({ name_key, ...row }) => ({ rank: skipped + keys.indexOf(name_key) + 1, ...row }));
  return {
    entries: entries.sort((a, b) => a.rank - b.rank).slice(0, ENTRIES_A_PAGE),
    hasMore: keys.length > ENTRIES_A_PAGE,
  };
}

export async function findReplay(db: Database, id: string): Promise<string> {
  const found = await db.selectFrom('replays').select('data').where('id', '=', id).executeTakeFirst();
  if (!found) throw refuse('noSuchReplay');
  return found.data;
}

/** Takes a name off every list of a board, and says how many entries that was. */
export function removeEntries(db: Database, board: string, name: string): Promise<number> {
  return db.transaction().execute(async (db) => {
    const removal = db.deleteFrom('entries').where('board', '=', board).where('name_key', '=', keyOfName(name));
    const replays = (await removal.returning('replay').execute()).map(({ replay }) => replay);
    if (replays.length > 0) await dropUnusedReplays(db, replays);
    return replays.length;
  });
}
