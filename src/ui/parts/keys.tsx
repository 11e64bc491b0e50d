import type { JSX } from 'preact';
import { keyLabel } from '../devices/key-labels';

/** Key caps, for keys named by physical position. */
export function Keys({ codes }: { codes: readonly string[] }): JSX.Element {
  return (
    <span class="keys">
      {codes.map((code) => (
        <kbd key={code} class={code.startsWith('Arrow') ? 'arrow' : undefined}>
          {keyLabel(code)}
        </kbd>
      ))}
    </span>
  );
}
