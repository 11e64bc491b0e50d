import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** A card over a dimmed screen. When it closes, the focus goes back to where it was. */
export function Dialog({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [opener] = useState(document.activeElement);
  useLayoutEffect(
    () => () => {
      // After this render, when the screen behind is no longer inert.
      queueMicrotask(() => opener instanceof HTMLElement && opener.closest('.page, .replay') && opener.focus());
    },
    [],
  );
  return (
    <div class="veil">
      <div class="card dialog" role="dialog" aria-modal="true" aria-label={title}>
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}
