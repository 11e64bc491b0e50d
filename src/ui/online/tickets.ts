import type { Ticket } from '../../formats/online/requests';
import { askServer } from '../../online/ask-server';
import { leaderboardOf } from '../../runtime/leaderboards/leaderboard-keys';
import type { Leaderboard } from '../../runtime/leaderboards/ranking';
import { sharedModes } from '../../runtime/online/shared-modes';
import { dropOldTickets, keepTicket } from '../../storage/ticket-store';
import { siteUrl } from '../stores/server';

/** A game waits no longer than this for its ticket. Without one it is played as on a static site. */
const PATIENCE_MS = 600;
/** An older spare would soon run out. */
const SPARE_MS = 86_400_000;

/** By board, the ticket for its next game, so that a restart never waits. */
const spares = new Map<string, { askedAt: number; ticket: Promise<Ticket | null> }>();

export async function askForTicket(board: string): Promise<Ticket> {
  const ticket = await askServer<Ticket>(siteUrl('api/games'), { mode: board });
  dropOldTickets();
  keepTicket({ ...ticket, board, dealtAt: Date.now() });
  return ticket;
}

/** The server's seed for a game that could go on a shared board. */
export async function dealtSeed({ key }: Leaderboard): Promise<number | undefined> {
  const board = sharedModes().find((mode) => leaderboardOf(mode).key === key)?.name;
  if (!board) return undefined;
  const askedNow = (): Promise<Ticket | null> => askForTicket(board).catch(() => null);
  const spare = spares.get(board);
  const isFresh = spare && Date.now() - spare.askedAt < SPARE_MS;
  const ticket = isFresh ? spare.ticket.then((ready) => ready ?? askedNow()) : askedNow();
  spares.set(board, { askedAt: Date.now(), ticket: ticket.then((ready) => ready && askedNow()) });
  return (await Promise.race([ticket, new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null))]))?.seed;
}
