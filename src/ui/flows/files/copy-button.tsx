import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { texts } from '../../../locales/en/core';
import { tell, toast } from '../../stores/notices';
import { showDialog } from '../../stores/overlays';
import { Button } from '../../widgets/button';
import { Dialog } from '../../widgets/dialog';

interface CopyButtonProps {
  readonly label: string;
  /** It is asked at the click. Null if there can be none, for the reason in `whyNot`. */
  readonly text: () => string | null | Promise<string | null>;
  readonly whyNot: string;
}

/** If the browser refuses the clipboard, as it does on plain HTTP, the text is shown to be copied by hand. */
export function CopyButton({ label, text, whyNot }: CopyButtonProps): JSX.Element {
  const copy = async (): Promise<void> => {
    const copied = await text();
    if (copied === null) {
      tell(whyNot);
      return;
    }
    try {
      await navigator.clipboard.writeText(copied);
      toast(texts.sharing.copied);
    } catch {
      showDialog((close) => <CopyByHand title={label} text={copied} onClose={close} />);
    }
  };
  return <Button label={label} onPress={() => void copy()} />;
}

function CopyByHand({ title, text, onClose }: { title: string; text: string; onClose: () => void }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  return (
    <Dialog title={title} keys={{ Escape: onClose }}>
      <label class="text-field by-hand">
        <span class="note">{texts.sharing.copyByHand}</span>
        <textarea ref={box} rows={5} readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <Button label={texts.back} shortcut="Escape" onPress={onClose} />
    </Dialog>
  );
}
