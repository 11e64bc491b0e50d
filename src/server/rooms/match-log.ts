import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { MatchEvent } from '../../formats/online/match-log';

/** So many events are packed together, once so many more have followed them. */
const [EVENTS_A_PACK, LOOSE_EVENTS] = [100, 10];

/** A match's events. Only one who comes late needs the older ones, so those are packed, to a small part of their size. */
export class MatchLog {
  /** As text, since a buffer from zlib keeps all of its 16 kB. */
  private readonly packs: string[] = [];
  private readonly loose: MatchEvent[] = [];

  get length(): number {
    return this.packs.length * EVENTS_A_PACK + this.loose.length;
  }

  add(events: readonly MatchEvent[]): void {
    this.loose.push(...events);
    while (this.loose.length >= EVENTS_A_PACK + LOOSE_EVENTS)
      this.packs.push(deflateRawSync(JSON.stringify(this.loose.splice(0, EVENTS_A_PACK))).toString('latin1'));
  }

  /** Some of the events from that one on. They come in parts, so that a latecomer never holds up the thread. */
  partFrom(index: number): MatchEvent[] {
    const pack = this.packs.at(Math.floor(index / EVENTS_A_PACK));
    if (!pack) return this.loose.slice(index - this.packs.length * EVENTS_A_PACK);
    return (JSON.parse(inflateRawSync(Buffer.from(pack, 'latin1')).toString()) as MatchEvent[]).slice(
      index % EVENTS_A_PACK,
    );
  }
}
