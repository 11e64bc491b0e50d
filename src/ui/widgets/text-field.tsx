import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { limitName } from '../../formats/saves/player-name';

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  /** In characters as a reader counts them. */
  readonly most: number;
  readonly onChange: (value: string) => void;
  readonly placeholder?: string;
  readonly takesFocus?: boolean;
}

export function TextField({ label, value, most, onChange, placeholder, takesFocus }: TextFieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  // Typing that changes nothing must still be taken back out of the box.
  const [typing, setTyping] = useState({ afterCaret: -1 });
  useLayoutEffect(() => {
    // Text that was changed on its way back, as into capitals, would send the caret to the end.
    const caret = value.length - typing.afterCaret;
    if (typing.afterCaret > 0) input.current?.setSelectionRange(caret, caret);
  }, [typing]);
  useLayoutEffect(() => {
    if (!takesFocus) return;
    input.current?.focus();
    input.current?.select();
  }, []);
  return (
    <label class="text-field">
      <span class="caption">{label}</span>
      <input
        ref={input}
        type="text"
        dir="auto"
        autocomplete="off"
        placeholder={placeholder}
        value={value}
        onInput={({ currentTarget }) => {
          onChange(limitName(currentTarget.value, most));
          setTyping({ afterCaret: currentTarget.value.length - (currentTarget.selectionEnd ?? 0) });
        }}
      />
    </label>
  );
}
