import type { JSX } from 'preact';

interface PasteFieldProps {
  readonly caption: string;
  readonly label: string;
  readonly onPaste: (text: string) => void;
}

/** Takes whatever is put in it at once, and empties itself. */
export function PasteField({ caption, label, onPaste }: PasteFieldProps): JSX.Element {
  return (
    <label class="text-field">
      <span class="caption">{caption}</span>
      <input
        type="text"
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        // A box of one line would drop the line breaks of a typed board.
        onPaste={(event) => {
          const text = event.clipboardData?.getData('text') ?? '';
          event.preventDefault();
          if (text.trim()) onPaste(text);
        }}
        onInput={({ currentTarget }) => {
          if (currentTarget.value.trim()) onPaste(currentTarget.value);
          currentTarget.value = '';
        }}
      />
    </label>
  );
}
