import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { writeLink } from '../../../formats/link';
import { REPLAY, type Replay } from '../../../formats/replay';
import { addGame, idOf, loadGame, setPinned } from '../../../storage/game-store';
import { download, pageAddress } from '../../exchange/download';
import { Button } from '../../parts/button';
import { useLoaded } from '../../parts/use-loaded';
import type { GameFigures } from '../../state/keep-game';
import { forgetDismissals } from '../../state/notices';
import { database, refreshSaves } from '../../state/saves';
import { replayTexts } from '../../texts/replay-texts';

/** The ways to keep a replay or pass it on: a pin, a file and a link. */
export function Keepsakes({
  replay,
  figures,
  name,
}: {
  replay: Replay;
  figures: GameFigures;
  name: string;
}): JSX.Element {
  const id = useMemo(() => idOf(replay), [replay]);
  const isPinned = useLoaded(id, () => loadGame(database, id))?.isPinned ?? false;
  // Made beforehand, because Safari lets the clipboard be written only straight from the click.
  const link = useLoaded(id, () => writeLink(pageAddress(), REPLAY, replay));
  const [copying, setCopying] = useState<'copied' | 'copyByHand' | 'tooLongForLink' | null>(null);

  const togglePin = async (): Promise<void> => {
    forgetDismissals();
    if (isPinned) await setPinned(database, id, false);
    else await addGame(database, { ...figures, id, mode: replay.mode, kind: 'opened', isPinned: true }, replay);
    refreshSaves();
  };
  const copy = async (): Promise<void> => {
    try {
      if (link) await navigator.clipboard.writeText(link);
      setCopying(link ? 'copied' : 'tooLongForLink');
    } catch {
      setCopying('copyByHand');
    }
  };

  return (
    <>
      <div class="tools" data-row>
        <Button label={isPinned ? replayTexts.unpin : replayTexts.pin} onPress={() => void togglePin()} />
        <Button
          label={replayTexts.download}
          onPress={() => download(`${name}-${id.slice(0, 6)}`, JSON.stringify(replay))}
        />
        <Button label={replayTexts.copyLink} onPress={() => void copy()} />
      </div>
      <p class="note" role="status">
        {copying && replayTexts[copying]}
      </p>
      {copying === 'copyByHand' && (
        <label class="text-field">
          <input
            type="text"
            readOnly
            aria-label={replayTexts.link}
            value={link ?? ''}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
      )}
    </>
  );
}
