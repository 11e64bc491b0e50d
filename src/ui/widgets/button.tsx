import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Shortcut } from './shortcut';

interface ButtonProps {
  readonly label: string;
  readonly onPress: () => void;
  /** The key that does the same, to show beside the label. */
  readonly shortcut?: string;
  readonly isPrimary?: boolean;
  /** It has nothing to do just now. Unlike a disabled button, it keeps the focus. */
  readonly isIdle?: boolean;
  readonly takesFocus?: boolean;
}

export function Button({ label, onPress, shortcut, isPrimary, isIdle, takesFocus }: ButtonProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) button.current?.focus({ preventScroll: true });
  }, [takesFocus]);

  return (
    <button
      ref={button}
      type="button"
      class={isPrimary ? 'button primary' : 'button'}
      aria-disabled={isIdle}
      onClick={() => isIdle || onPress()}
    >
      {label}
      {shortcut && <Shortcut code={shortcut} />}
    </button>
  );
}
