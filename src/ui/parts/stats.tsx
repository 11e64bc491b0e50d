import type { JSX } from 'preact';

export interface Figure {
  readonly label: string;
  readonly value: string;
  readonly look?: 'main' | 'ahead' | 'behind';
}

export function Stats({ figures, class: className }: { figures: readonly Figure[]; class: string }): JSX.Element {
  return (
    <dl class={className}>
      {figures.map(({ label, value, look }) => (
        <div class="stat" data-look={look}>
          <dt class="caption">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
