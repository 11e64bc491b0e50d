import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName } from '../../formats/saves/player-name';
import { texts } from '../../locales/en/core';
import { Button } from './button';
import { Dialog } from './dialog';
import { Warning } from './refusal';
import { TextField } from './text-field';

interface TextDialogProps {
  readonly title: string;
  readonly help?: string;
  readonly label: string;
  readonly first: string;
  readonly most: number;
  /** The label of the button that goes ahead. */
  readonly yes: string;
  /** It may give a reason for refusing the text, and the dialog then stays. */
  readonly onAnswer: (text: string) => Promise<unknown>;
  readonly onClose: () => void;
  /** Further fields. */
  readonly children?: ComponentChildren;
}

/** Asks for one line of text. */
export function TextDialog({
  title,
  help,
  label,
  first,
  most,
  yes,
  onAnswer,
  onClose,
  children,
}: TextDialogProps): JSX.Element {
  const [typed, setTyped] = useState(first);
  const [{ isBusy, refusal }, setState] = useState<{ isBusy?: boolean; refusal?: string }>({});
  const answer = (): void => {
    if (isBusy) return;
    setState({ isBusy: true });
    void onAnswer(cleanName(typed, most)).then((why) =>
      typeof why === 'string' ? setState({ refusal: why }) : onClose(),
    );
  };
  const type = (text: string): void => {
    setTyped(text);
    setState({ isBusy });
  };
  return (
    <Dialog title={title} keys={{ Enter: answer, Escape: onClose }}>
      {help && <p class="note">{help}</p>}
      <TextField {...{ label, most }} value={typed} onChange={type} takesFocus />
      {children}
      <Warning text={refusal} />
      <Button label={yes} shortcut="Enter" isIdle={isBusy} onPress={answer} isPrimary />
      <Button label={texts.cancel} shortcut="Escape" onPress={onClose} />
    </Dialog>
  );
}
