// Tickets last a week and mean something to one server only, so they are in local storage, and in no backup.
import type { Ranks, Ticket } from '../formats/online/requests';
import type { Replay } from '../formats/replay';
import { TICKET_DAYS } from '../rules/online-limits';

const PREFIX = 'cellfall-ticket-';
/** Of those that nothing has been posted with. Each restart takes one. */
const MOST_UNUSED = 300;

export interface KeptTicket extends Ticket {
  readonly board: string;
  readonly dealtAt: number;
  /** The game that the player has chosen to post with it. */
  readonly gameId?: string;
  /** Until the server has answered. */
  readonly waiting?: { readonly name: string; readonly replay: Replay };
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

/** Oldest first. */
export function listTickets(): KeptTicket[] {
  const all = [...storedTickets().filter(({ ticket }) => !unsaved.has(ticket)), ...unsaved.values()];
  return all.sort((a, b) => a.dealtAt - b.dealtAt);
}

export function keepTicket(kept: KeptTicket): void {
  try {
    localStorage.setItem(PREFIX + kept.ticket, JSON.stringify(kept));
    unsaved.delete(kept.ticket);
  } catch {
    unsaved.set(kept.ticket, kept);
  }
}

export function dropTickets(tickets = listTickets()): void {
  for (const { ticket } of tickets) if (!unsaved.delete(ticket)) localStorage.removeItem(PREFIX + ticket);
}

/** A post that waits is kept until the server has had its say. */
export function dropOldTickets(): void {
  const idle = listTickets().filter(({ waiting }) => !waiting);
  const surplus = idle.filter(({ gameId }) => !gameId).slice(0, -MOST_UNUSED);
  dropTickets(idle.filter((kept) => surplus.includes(kept) || Date.now() - kept.dealtAt > TICKET_DAYS * 86_400_000));
}
