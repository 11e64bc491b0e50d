import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { MatchEvent } from '../../formats/online/match-log';

/** So many events are packed together, once so many more have followed them. */
const [EVENTS_A_PACK, LOOSE_EVENTS] = [100, 10];

/** A match's new events, each as JSON, with all that the thread that relays must know of them. It never reads them. */
export interface Dispatch {
  readonly events: readonly string[];
  /** The seat whose moves they are, or null for none. Any other event, or two seats' moves, are news to `all`. */
  readonly from: number | null | 'all';
  readonly end?: Extract<MatchEvent, { type: 'over' | 'stopped' }>;
}

export function dispatchOf(events: readonly MatchEvent[]): Dispatch {
  let from: Dispatch['from'] = null;
  for (const event of events) {
    if (event.type === 'heard' && event.reports.every(({ pick }) => pick === undefined)) continue;
    from = event.type === 'moves' && (from === null || from === event.seat) ? event.seat : 'all';
  }
  const end = events.find((event) => event.type === 'over' || event.type === 'stopped');
  return { events: events.map((event) => JSON.stringify(event)), from, end };
}

/** A match's events. Only one who comes late needs the older ones, so those are packed, to a small part of their size. */
export class MatchLog {
  /** As text, since a buffer from zlib keeps all of its 16 kB. */
  private readonly packs: string[] = [];
  private readonly loose: string[] = [];

  get length(): number {
    return this.packs.length * EVENTS_A_PACK + this.loose.length;
  }

  add(events: readonly string[]): void {
    this.loose.push(...events);
    while (this.loose.length >= EVENTS_A_PACK + LOOSE_EVENTS)
      this.packs.push(deflateRawSync(this.loose.splice(0, EVENTS_A_PACK).join('\n')).toString('latin1'));
  }

  /** Some of the events from that one on. They come in parts, so that a latecomer never holds up the thread. */
  partFrom(index: number): string[] {
    const pack = this.packs.at(Math.floor(index / EVENTS_A_PACK));
    if (!pack) return this.loose.slice(index - this.packs.length * EVENTS_A_PACK);
    const events = inflateRawSync(Buffer.from(pack, 'latin1')).toString().split('\n');
    return events.slice(index % EVENTS_A_PACK);
  }
}
