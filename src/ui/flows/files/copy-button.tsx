import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { texts } from '../../i18n/texts';
import { tell, toast } from '../../stores/notices';
import { Button } from '../../widgets/button';

interface CopyButtonProps {
  readonly label: string;
  /** Null if there can be none, for the reason in `whyNot`. */
  readonly text: string | null | (() => string | null);
  readonly whyNot: string;
}

/** If the browser refuses the clipboard, the text is shown to be copied by hand. */
export function CopyButton({ label, text, whyNot }: CopyButtonProps): JSX.Element {
  const [refused, setRefused] = useState<string | null>(null);
  const copy = async (): Promise<void> => {
    const copied = typeof text === 'function' ? text() : text;
    try {
      if (copied !== null) await navigator.clipboard.writeText(copied);
      if (copied === null) tell(whyNot);
      else toast(texts.sharing.copied);
    } catch {
      setRefused(copied);
    }
  };
  return (
    <>
      <Button label={label} onPress={() => void copy()} />
      {refused !== null && (
        <label class="text-field by-hand">
          <span class="note">{texts.sharing.copyByHand}</span>
          <input type="text" readOnly value={refused} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      )}
    </>
  );
}
