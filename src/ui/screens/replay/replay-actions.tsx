import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { REPLAY, type AnyReplay } from '../../../formats/replay/replay';
import { replayTexts } from '../../../locales/en/replays';
import { addGame, idOf, loadGame, setPinned } from '../../../storage/game-store';
import { ShareButtons } from '../../files/copy-button';
import type { GameFigures } from '../../play/game-record';
import { forgetDismissals } from '../../stores/notices';
import { database, refreshSaves } from '../../stores/saves';
import { useLoaded } from '../../stores/use-loaded';
import { Button } from '../../widgets/button';

interface ReplayActionsProps {
  readonly replay: AnyReplay;
  readonly figures: GameFigures;
  readonly name: string;
  readonly children?: ComponentChildren;
}

/** The ways to keep a replay or pass it on. */
export function ReplayActions({ replay, figures, name, children }: ReplayActionsProps): JSX.Element {
  const id = useMemo(() => idOf(replay), [replay]);
  const isPinned = useLoaded(id, () => loadGame(database, id))?.isPinned ?? false;

  const togglePin = async (): Promise<void> => {
    forgetDismissals();
    if (isPinned) await setPinned(database, id, false);
    else await addGame(database, { ...figures, id, kind: 'opened', isPinned: true }, replay);
    refreshSaves();
  };

  return (
    <div class="tools minor" data-row>
      <Button label={isPinned ? replayTexts.unpin : replayTexts.pin} onPress={() => void togglePin()} />
      <ShareButtons format={REPLAY} data={replay} name={`${name}-${id.slice(0, 6)}`} />
      {children}
    </div>
  );
}
