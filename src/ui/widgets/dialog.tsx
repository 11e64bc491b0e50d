import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useScreenKeys, type Shortcuts } from './use-screen-keys';

interface DialogProps {
  readonly title: string;
  /** While it is on top, no other shortcuts work. */
  readonly keys: Shortcuts;
  readonly children: ComponentChildren;
}

/** A card over a dimmed screen. When it closes, the focus goes back to where it was. */
export function Dialog({ title, keys, children }: DialogProps): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  useScreenKeys(keys, card);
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
      <div ref={card} class="card dialog" role="dialog" aria-modal="true" aria-label={title}>
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}
