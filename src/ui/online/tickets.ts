// Tickets are fetched ahead, one for each shared board, so that no game waits for the server.
import type { Ticket } from '../../formats/online/requests';
import { onlineTexts } from '../../locales/en/online';
import { askServer } from '../../online/ask-server';
import { leaderboardOf } from '../../runtime/leaderboards/leaderboard-keys';
import type { Leaderboard } from '../../runtime/leaderboards/ranking';
import { sharedModes } from '../../runtime/online/shared-modes';
import { dropOldTickets, keepTicket, type KeptTicket } from '../../storage/ticket-store';
import { tellAhead } from '../stores/notices';
import { hasServer, siteUrl } from '../stores/server';
import { tabSignal } from '../stores/tab-storage';

/** A game that has no spare waits no longer than this for one. */
const PATIENCE_MS = 600;
const ITEM_PATIENCE_MS = 3000;
const RETRY_MS = 30_000;
/** At midnight the pages ask over this long, and not all at once. */
const SPREAD_MS = 30_000;

type Dealt = KeptTicket & Ticket;

const spares = new Map<string, Dealt>();
let fetching: Promise<void> | null = null;
let timer = 0;

/** The item of the gallery that this tab has played last. */
const lastItem = tabSignal<Required<Pick<KeptTicket, 'board' | 'key'>> | null>('item-board', null);

function use(ticket: Dealt): Dealt {
  dropOldTickets();
  keepTicket(ticket);
  return ticket;
}

export async function askForTicket(board: string): Promise<Ticket> {
  const dealtAt = Date.now();
  return use({ ...(await askServer<Ticket>(siteUrl('api/games'), { mode: board })), board, dealtAt });
}

/** A game belongs to the day of its ticket, so yesterday's spare won't do. */
function spareFor(board: string): Dealt | undefined {
  const spare = spares.get(board);
  return spare && Date.now() < spare.dealtAt + spare.dayLeftMs ? spare : undefined;
}

/** Has the games of a leaderboard dealt for an item's board from now on. The first ticket is what counts as a play. */
export async function playForItem(board: string, key: string): Promise<void> {
  const dealtAt = Date.now();
  lastItem.value = { board, key };
  const ticket = await askServer<Ticket>(siteUrl('api/games'), { mode: board }, ITEM_PATIENCE_MS).catch(() => null);
  if (ticket) spares.set(board, { ...ticket, board, key, dealtAt });
}

async function fetchMissing(): Promise<void> {
  const [item, dealtAt] = [lastItem.peek(), Date.now()];
  // A request is all or nothing, and an item may have been removed.
  const lists = [sharedModes().map(({ name }) => name), item ? [item.board] : []]
    .map((boards) => boards.filter((board) => !spareFor(board)))
    .filter((boards) => boards.length > 0);
  if (lists.length === 0) return;
  const asked = lists.map((modes) => askServer<Ticket[]>(siteUrl('api/spares'), { modes }).catch(() => []));
  const tickets = (await Promise.all(asked)).flat();
  for (const ticket of tickets)
    spares.set(ticket.mode, { ...ticket, board: ticket.mode, dealtAt, ...(ticket.mode === item?.board && item) });
  clearTimeout(timer);
  timer = window.setTimeout(
    () => void fetchSpares(),
    (tickets.at(0)?.dayLeftMs ?? RETRY_MS) + Math.random() * SPREAD_MS,
  );
}

export function fetchSpares(): Promise<void> {
  return (fetching ??= fetchMissing().finally(() => (fetching = null)));
}

export function sharedBoardOf({ key, rankedBy }: Leaderboard): string | undefined {
  const item = lastItem.peek();
  if (key === item?.key && rankedBy !== 'nothing') return item.board;
  return sharedModes().find((mode) => leaderboardOf(mode).key === key)?.name;
}

/** The server's seed for a game that could go on a shared board. If there is none, it says so, and gives null. */
export async function dealtSeed(leaderboard: Leaderboard): Promise<number | null | undefined> {
  const board = sharedBoardOf(leaderboard);
  if (!board) return undefined;
  if (!spareFor(board)) await Promise.race([fetchSpares(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  const spare = spareFor(board);
  spares.delete(board);
  if (!spare) tellAhead(onlineTexts.post.noTicket);
  void (fetching ?? Promise.resolve()).then(() => spare && fetchSpares());
  return spare ? use(spare).seed : null;
}

// A sleeping computer's timers are late.
window.addEventListener('focus', () => hasServer.peek() && void fetchSpares());
