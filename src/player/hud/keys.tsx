import type { JSX } from 'preact';

/** Key caps. */
export function Keys({ labels }: { labels: readonly string[] }): JSX.Element {
  return (
    <span class="keys">
      {labels.map((label) => (
        <kbd>{label}</kbd>
      ))}
    </span>
  );
}
