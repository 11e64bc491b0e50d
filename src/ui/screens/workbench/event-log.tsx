import type { JSX } from 'preact';
import { plainName } from '../../../engine/own-name';
import { formatTime } from '../../../locales/format';
import { workbenchTexts } from '../../../locales/en/workbench';
import type { WorkbenchSession } from './workbench-session';

const rounded = (_key: string, value: unknown): unknown =>
  typeof value === 'number' ? Math.round(value * 100) / 100 : value;

export const terse = (data: object): string =>
  JSON.stringify(data, rounded).slice(1, -1).replaceAll('"', '').replace(/[:,]/g, '$& ');

export function EventLog({ session }: { session: WorkbenchSession }): JSX.Element {
  const { events } = session.instruments.value;
  return (
    <section class="event-log" aria-label={workbenchTexts.events}>
      <h2 class="caption">{workbenchTexts.events}</h2>
      {events.length === 0 && <p class="note">{workbenchTexts.noEvents}</p>}
      {events.map(({ timeMs, name, data }) => (
        <p class="datum">
          {formatTime(timeMs)} <strong>{plainName(name)}</strong> {terse(data)}
        </p>
      ))}
    </section>
  );
}
