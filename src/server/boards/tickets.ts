import { randomInt, randomUUID } from 'node:crypto';
import { refuse } from '../../formats/online/refusals';
import type { Ticket } from '../../formats/online/requests';
import { DAILY, TICKET_DAYS } from '../../geometry/tables/online-limits';
import type { BoardDatabase } from './database';
import type { Tables } from './migrations';
import { DAY_MS, dayOf } from './periods';

const newSeed = (): number => randomInt(2 ** 32);
const oldestValidMs = (): number => Date.now() - TICKET_DAYS * DAY_MS;

/** Whoever asks first on a day settles its game, for every process. */
async function dailyGame(db: BoardDatabase, day: string, mode: string): Promise<Tables['dailies']> {
  await db
    .insertInto('dailies')
    .values({ day, mode, seed: newSeed() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return db.selectFrom('dailies').selectAll().where('day', '=', day).executeTakeFirstOrThrow();
}

export async function dealTicket(db: BoardDatabase, board: string, wantedMode: string): Promise<Ticket> {
  const [id, day] = [randomUUID(), dayOf(Date.now())];
  const { mode, seed } = board === DAILY ? await dailyGame(db, day, wantedMode) : { mode: wantedMode, seed: newSeed() };
  await db.insertInto('tickets').values({ id, board, mode, seed, day, dealt_at: Date.now(), used: 0 }).execute();
  await db.deleteFrom('tickets').where('dealt_at', '<', oldestValidMs()).execute();
  return { ticket: id, seed, mode };
}

export async function unusedTicket(db: BoardDatabase, id: string): Promise<Tables['tickets']> {
  const query = db.selectFrom('tickets').selectAll().where('id', '=', id).where('dealt_at', '>=', oldestValidMs());
  // PostgreSQL fails on some characters, so only an id of the right form is looked for.
  const ticket = /^[\da-f-]+$/.test(id) && (await query.executeTakeFirst());
  if (!ticket) throw refuse('noSuchTicket');
  if (ticket.used) throw refuse('usedTicket');
  return ticket;
}

/** Of two posts at once with one ticket, this lets one through. */
export async function useTicket(db: BoardDatabase, id: string): Promise<void> {
  const update = db.updateTable('tickets').set({ used: 1 }).where('id', '=', id).where('used', '=', 0);
  if ((await update.executeTakeFirst()).numUpdatedRows === 0n) throw refuse('usedTicket');
}
