import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from '../../player/hud/icon';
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

interface IconButtonProps extends Omit<ButtonProps, 'isPrimary' | 'takesFocus'> {
  readonly icon: IconName;
  /** For one that is a switch. */
  readonly isOn?: boolean;
}

export function IconButton({ icon, label, onPress, shortcut, isOn, isIdle }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="button icon-button"
      title={label}
      aria-label={label}
      aria-pressed={isOn}
      aria-disabled={isIdle}
      onClick={() => isIdle || onPress()}
    >
      <Icon name={icon} />
      {shortcut && <Shortcut code={shortcut} />}
    </button>
  );
}

interface FileButtonProps {
  readonly label: string;
  readonly onPick: (...files: File[]) => void;
  readonly accept?: string;
  readonly multiple?: boolean;
}

export function FileButton({ label, onPick, ...wanted }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label={label} onPress={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        {...wanted}
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onPick(...currentTarget.files);
          // Or the same file could not be picked again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
