// Tickets last a week and mean something to one server only, so they are in local storage, and in no backup.
import type { Ranks, Ticket } from '../formats/online/requests';
import type { AnyReplay, Replay } from '../formats/replay/replay';
import { TICKET_DAYS } from '../geometry/tables/online-limits';

const PREFIX = 'cellfall-ticket-';
/** Of those that no game has ended with. Each restart takes one. */
const MOST_UNUSED = 300;

/** Those that an earlier release has kept have no `day`. */
export interface KeptTicket extends Omit<Ticket, 'day' | 'dayLeftMs'>, Partial<Pick<Ticket, 'day' | 'dayLeftMs'>> {
  readonly board: string;
  readonly dealtAt: number;
  /** For an item of the gallery: the leaderboard that its games count for here, which stands for its rules. */
  readonly key?: string;
  /** The game that has ended with a result under it. */
  readonly playedId?: string;
  /** The game that the player has chosen to post with it. */
  readonly gameId?: string;
  /** Until the server has answered. */
  readonly waiting?: { readonly name: string; readonly replay: AnyReplay };
  readonly ranks?: Ranks;
}

/** Those that storage refused last as long as the page does. */
const unsaved = new Map<string, KeptTicket>();

function storedTickets(): KeptTicket[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => JSON.parse(localStorage.getItem(key) ?? '') as KeptTicket);
  } catch {
    return [];
  }
}

/** A post that waits is kept until the server has had its say. */
const isAlive = ({ waiting, dealtAt }: KeptTicket): boolean =>
  waiting !== undefined || Date.now() - dealtAt < TICKET_DAYS * 86_400_000;

const allTickets = (): KeptTicket[] => [
  ...storedTickets().filter(({ ticket }) => !unsaved.has(ticket)),
  ...unsaved.values(),
];

/** Those that have not run out, oldest first. */
export const listTickets = (): KeptTicket[] =>
  allTickets()
    .filter(isAlive)
    .sort((a, b) => a.dealtAt - b.dealtAt);

/** The ticket that a game was played or posted with, or else one that it could be. `key` is its leaderboard's. */
export function ticketOf(
  id: string,
  replay: Pick<Replay, 'mode' | 'seed' | 'result'>,
  key?: string,
): KeptTicket | undefined {
  const own = listTickets().filter(({ seed }) => seed === replay.seed);
  const unused = own.filter(({ gameId, playedId }) => !gameId && !playedId);
  return (
    own.find(({ gameId, playedId }) => (gameId ?? playedId) === id) ??
    unused.find(({ mode }) => mode === replay.mode) ??
    // Two items may have the same rules, and a level's seed is always the same.
    unused.findLast((kept) => key && kept.key === key && kept.dealtAt + replay.result.timeMs <= Date.now())
  );
}

export function keepTicket(kept: KeptTicket): void {
  try {
    localStorage.setItem(PREFIX + kept.ticket, JSON.stringify(kept));
    unsaved.delete(kept.ticket);
  } catch {
    unsaved.set(kept.ticket, kept);
  }
}

export function dropOldTickets(): void {
  const surplus = listTickets()
    .filter(({ gameId, playedId }) => !gameId && !playedId)
    .slice(0, -MOST_UNUSED);
  for (const { ticket } of [...surplus, ...allTickets().filter((kept) => !isAlive(kept))])
    if (!unsaved.delete(ticket)) localStorage.removeItem(PREFIX + ticket);
}
