import type { JSX } from 'preact';

/** A labelled figure, for use inside a `dl`. */
export function Stat({ label, value, isMain }: { label: string; value: string; isMain?: boolean }): JSX.Element {
  return (
    <div class={isMain ? 'stat main' : 'stat'}>
      <dt class="caption">{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}
