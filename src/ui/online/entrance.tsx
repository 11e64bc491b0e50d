// What the ways into a room share: the player's name, and the reason for a refusal.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { refusalOf } from '../../formats/online/refusals';
import { cleanName, MAX_NAME_CHARACTERS } from '../../formats/saves/player-name';
import { onlineTexts, refusalText } from '../../locales/en/online';
import { changeSettings, settings } from '../stores/saves';
import { tabSignal } from '../stores/tab-storage';
import { Button } from '../widgets/button';
import { TextField } from '../widgets/text-field';

/** Whether Versus opens on its Online tab. */
export const wantsOnline = tabSignal('online', false);

interface Entrance {
  readonly nameField: JSX.Element;
  readonly problem: JSX.Element | null;
  readonly isEntering: boolean;
  /** Does the work once there is a name, and shows why if it fails. */
  readonly enter: (work: () => Promise<unknown>) => void;
}

/** Without its service worker, the page comes from the server, and so in the server's release. */
async function reloadAfresh(): Promise<void> {
  await (await (navigator as Partial<Navigator>).serviceWorker?.getRegistration())?.unregister();
  location.reload();
}

export function useEntrance(earlierError?: unknown): Entrance {
  const [typed, setTyped] = useState(settings.peek().lastName);
  const [{ error, isEntering = false }, setState] = useState<{ error?: unknown; isEntering?: boolean }>({
    error: earlierError,
  });
  const type = (text: string): void => {
    setTyped(text);
    changeSettings({ lastName: cleanName(text) });
  };
  const problem = (
    <div class="entrance-problem" role="alert">
      <p class="warning">{refusalText(error)}</p>
      {refusalOf(error)?.code === 'otherRelease' && (
        <Button label={onlineTexts.reload} onPress={() => void reloadAfresh()} />
      )}
    </div>
  );
  return {
    isEntering,
    problem: error ? problem : null,
    nameField: <TextField label={onlineTexts.name} value={typed} most={MAX_NAME_CHARACTERS} onChange={type} />,
    enter(work) {
      if (isEntering) return;
      const hasName = settings.peek().lastName !== '';
      setState(hasName ? { isEntering: true } : { error: onlineTexts.needsName });
      if (!hasName) document.querySelector<HTMLElement>('.text-field input')?.focus();
      else
        work().then(
          () => setState({}),
          (error: unknown) => setState({ error }),
        );
    },
  };
}
