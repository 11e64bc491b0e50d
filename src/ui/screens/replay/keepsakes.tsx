import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { REPLAY, type AnyReplay } from '../../../formats/replay';
import { addGame, idOf, loadGame, setPinned } from '../../../storage/game-store';
import { Button } from '../../parts/button';
import { ShareButtons } from '../../parts/share-buttons';
import { useLoaded } from '../../parts/use-loaded';
import type { GameFigures } from '../../state/keep-game';
import { forgetDismissals } from '../../state/notices';
import { database, refreshSaves } from '../../state/saves';
import { replayTexts } from '../../texts/replay-texts';

interface KeepsakesProps {
  readonly replay: AnyReplay;
  readonly figures: GameFigures;
  readonly name: string;
  readonly children?: ComponentChildren;
}

/** The ways to keep a replay or pass it on. */
export function Keepsakes({ replay, figures, name, children }: KeepsakesProps): JSX.Element {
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
