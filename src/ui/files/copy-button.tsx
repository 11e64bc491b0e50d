import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { writeFumen } from '../../formats/fumen/fumen';
import { writeLink } from '../../formats/reading/link';
import type { FileFormat } from '../../formats/reading/versions';
import { writeBoardText } from '../../formats/typed-board/board-text';
import { texts } from '../../locales/en/core';
import { tell, toast } from '../stores/notices';
import { showDialog } from '../stores/overlays';
import { Button } from '../widgets/button';
import { Dialog } from '../widgets/dialog';
import { download, pageAddress } from './download';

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

/** The two ways to pass a board on as text. `position` is asked at the click. */
export function CopyBoard({
  position,
}: {
  position: () => [board: readonly string[], queue: string, hold: string];
}): JSX.Element {
  const { copyFumen, copyRows, boardTooLarge } = texts.sharing;
  return (
    <>
      <CopyButton label={copyFumen} text={() => writeFumen(...position())} whyNot={boardTooLarge} />
      <CopyButton label={copyRows} text={() => writeBoardText(...position())} whyNot={boardTooLarge} />
    </>
  );
}

/** Gives some data out as a file or a link. */
export function ShareButtons({ format, data, name }: { format: FileFormat; data: object; name: string }): JSX.Element {
  // Made beforehand, because Safari lets the clipboard be written only straight from the click.
  const link = useMemo(() => writeLink(pageAddress(), format, data), [data]);
  // A replay is not for reading, and spacing would only make it larger.
  const save = (): void => download(name, JSON.stringify(data, null, format.noun === 'replay' ? 0 : 2));
  return (
    <>
      <Button label={texts.sharing.download} onPress={save} />
      <CopyButton label={texts.sharing.copyLink} text={() => link} whyNot={texts.sharing.tooLongForLink} />
    </>
  );
}
