import type { JSX } from 'preact';
import type { NumberFormats } from '../texts/number-formats';

export interface Stat {
  readonly label: string;
  readonly value: string;
  readonly look?: 'main' | 'ahead' | 'behind';
}

export function Stats({ stats, class: className }: { stats: readonly Stat[]; class: string }): JSX.Element {
  return (
    <dl class={className}>
      {stats.map(({ label, value, look }) => (
        <div class="stat" data-look={look}>
          <dt class="caption">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A count, rounded once it would be too wide for the HUD. */
export function countStat(format: NumberFormats, label: string, count: number): Stat {
  return { label, value: format.number(count, 1e7) };
}
