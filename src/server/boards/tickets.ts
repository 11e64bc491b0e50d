import { randomInt, randomUUID } from 'node:crypto';
import { DAY_MS, dayOf, endOf } from '../../formats/online/periods';
import { refuse } from '../../formats/online/refusals';
import type { Ticket } from '../../formats/online/requests';
import { DAILY, DAILY_GRACE_MS, GALLERY_PREFIX, TICKET_DAYS } from '../../geometry/tables/online-limits';
import { dailyModeOn, sharedModes } from '../../runtime/online/shared-modes';
import { storedFile } from '../gallery/find';
import type { BoardDatabase, Tables } from './tables';

const newSeed = (): number => randomInt(2 ** 32);
const oldestValidMs = (): number => Date.now() - TICKET_DAYS * DAY_MS;

/** The id of the item that a board is of. */
export const itemOfBoard = (board: string): string | undefined =>
  board.startsWith(GALLERY_PREFIX) ? board.slice(GALLERY_PREFIX.length) : undefined;

/** The mode that a board's games are of, on some day. An item's goes by its board's name. */
export function modeOfBoard(board: string, day = dayOf(Date.now())): string {
  if (itemOfBoard(board)) return board;
  const names = [...sharedModes().map(({ name }) => name), DAILY];
  if (!names.includes(board)) throw refuse('noSuchBoard', names.join(', '));
  return board === DAILY ? dailyModeOn(Date.parse(day) / DAY_MS).name : board;
}

/** Whoever asks first on a day settles its game, for every process. */
async function dailyGame(db: BoardDatabase, day: string, mode: string): Promise<Tables['dailies']> {
  await db
    .insertInto('dailies')
    .values({ day, mode, seed: newSeed() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return db.selectFrom('dailies').selectAll().where('day', '=', day).executeTakeFirstOrThrow();
}

async function dealTicket(db: BoardDatabase, board: string): Promise<Ticket> {
  const [id, nowMs] = [randomUUID(), Date.now()];
  const day = dayOf(nowMs);
  const wantedMode = modeOfBoard(board, day);
  const item = itemOfBoard(board);
  const { mode, seed } =
    board === DAILY
      ? await dailyGame(db, day, wantedMode)
      : { mode: wantedMode, seed: (item ? (await storedFile(db, item)).seed : null) ?? newSeed() };
  await db.insertInto('tickets').values({ id, board, mode, seed, day, dealt_at: nowMs, used: 0 }).execute();

  return { ticket: id, seed, mode, day, dayLeftMs: endOf(day) - nowMs };
}

/** In one transaction, so that they cost one write to the disk. */
export async function dealTickets(db: BoardDatabase, boards: readonly string[]): Promise<Ticket[]> {
  await db.deleteFrom('tickets').where('dealt_at', '<', oldestValidMs()).execute();
  return db.transaction().execute(async (db) => {
    const tickets = [];
    for (const board of boards) tickets.push(await dealTicket(db, board));
    return tickets;
  });
}

/** A ticket for no game, but to sign some other request with. */
export async function dealPass(db: BoardDatabase): Promise<Pick<Ticket, 'ticket'>> {
  const id = randomUUID();
  await db
    .insertInto('tickets')
    .values({ id, board: '', mode: '', seed: 0, day: '', dealt_at: Date.now(), used: 0 })
    .execute();
  return { ticket: id };
}

export async function unusedTicket(db: BoardDatabase, id: string): Promise<Tables['tickets']> {
  const query = db.selectFrom('tickets').selectAll().where('id', '=', id).where('dealt_at', '>=', oldestValidMs());
  // PostgreSQL fails on some characters, so only an id of the right form is looked for.
  const ticket = /^[\da-f-]+$/.test(id) && (await query.executeTakeFirst());
  if (!ticket) throw refuse('noSuchTicket');
  if (ticket.used) throw refuse('usedTicket');
  if (ticket.board === DAILY && Date.now() > endOf(ticket.day) + DAILY_GRACE_MS) throw refuse('dayOver');
  return ticket;
}

/** Of two posts at once with one ticket, this lets one through. */
export async function useTicket(db: BoardDatabase, id: string): Promise<void> {
  const update = db.updateTable('tickets').set({ used: 1 }).where('id', '=', id).where('used', '=', 0);
  if ((await update.executeTakeFirst()).numUpdatedRows === 0n) throw refuse('usedTicket');
}
