import type { ComponentChildren } from 'preact';
import { MAX_NAME_CHARACTERS } from '../../formats/saves/player-name';
import { onlineTexts, refusalText } from '../../locales/en/online';
import { showDialog } from '../stores/overlays';
import { changeSettings, settings } from '../stores/saves';
import { TextDialog } from '../widgets/text-dialog';

/** Asks for the player's name, and does some work under it. If that is refused, the dialog stays, and says why. */
export function askUnderName(
  words: { readonly title: string; readonly help?: string; readonly yes: string },
  work: (name: string) => Promise<void>,
  children?: ComponentChildren,
): void {
  const answer = async (name: string): Promise<unknown> => {
    if (!name) return onlineTexts.needsName;
    changeSettings({ lastName: name });
    return work(name).catch(refusalText);
  };
  showDialog((close) => (
    <TextDialog
      {...words}
      label={onlineTexts.name}
      first={settings.peek().lastName}
      most={MAX_NAME_CHARACTERS}
      onAnswer={answer}
      onClose={close}
    >
      {children}
    </TextDialog>
  ));
}
