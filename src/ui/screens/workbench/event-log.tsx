import type { JSX } from 'preact';
import { benchTexts } from '../../texts/bench-texts';
import { formatTime } from '../../texts/format';
import type { Bench } from './bench';

const rounded = (_key: string, value: unknown): unknown =>
  typeof value === 'number' ? Math.round(value * 100) / 100 : value;

export const terse = (data: object): string =>
  JSON.stringify(data, rounded).slice(1, -1).replaceAll('"', '').replace(/[:,]/g, '$& ');

export function EventLog({ bench }: { bench: Bench }): JSX.Element {
  const { events } = bench.instruments.value;
  return (
    <section class="event-log" aria-label={benchTexts.events}>
      <h2 class="caption">{benchTexts.events}</h2>
      {events.length === 0 && <p class="note">{benchTexts.noEvents}</p>}
      {events.map(({ timeMs, name, data }) => (
        <p class="datum">
          {formatTime(timeMs)} <strong>{name}</strong> {terse(data)}
        </p>
      ))}
    </section>
  );
}
