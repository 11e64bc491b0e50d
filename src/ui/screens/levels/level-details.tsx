import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LEVEL } from '../../../formats/level';
import { putLevel } from '../../../storage/level-store';
import { randomId } from '../../../storage/random-id';
import { Button } from '../../parts/button';
import { ShareButtons } from '../../parts/share-buttons';
import { forgetDismissals } from '../../state/notices';
import { database, refreshSaves } from '../../state/saves';
import { formatTime } from '../../texts/format';
import { levelTexts } from '../../texts/level-texts';
import { texts } from '../../texts/texts';
import { copyOf, editEntry } from '../editor/open';
import type { LevelKind } from './level-kind';
import { choose, dropGuest, nameOf, playEntry, type ShelfEntry } from './shelf';

interface DetailsProps {
  readonly kind: LevelKind;
  readonly entry: ShelfEntry;
  readonly onRename: () => void;
  readonly onDelete: () => void;
}

export function LevelDetails({ kind, entry, onRename, onDelete }: DetailsProps): JSX.Element {
  const { origin, level, stored, bestMs } = entry;
  const obstacles = useMemo(() => kind.obstaclesOf(level), [level, levelTexts.notPlayable]);

  // One id for as long as this level is the chosen one, so that a double click makes one copy.
  const [id] = useState(randomId);
  const duplicate = async (): Promise<void> => {
    forgetDismissals();
    if (!(await putLevel(database, id, { saved: origin === 'guest' ? level : copyOf(level) }))) return;
    if (origin === 'guest') dropGuest(entry.id);
    choose(kind.game, id);
    refreshSaves();
  };

  return (
    <section class="card level-details">
      <div class="heading">
        <h2>
          <bdi>{nameOf(level)}</bdi>
        </h2>
        <p class="note">{bestMs === null ? levelTexts.notWon : texts.menu.best(formatTime(bestMs))}</p>
      </div>
      <kind.Preview level={level} />
      <p>
        <strong>{kind.describeGoal(level)}</strong> {kind.describeSupply(level)}
      </p>
      {level.hint && (
        <p class="note" dir="auto">
          {level.hint}
        </p>
      )}
      {stored?.saved && stored.draft && <p class="note">{levelTexts.hasDraft}</p>}
      {obstacles.length > 0 && <p class="warning">{[levelTexts.notPlayable, ...obstacles].join(' ')}</p>}
      <div class="tools" data-row>
        <Button
          label={texts.menu.play}
          shortcut="Enter"
          isIdle={obstacles.length > 0}
          onPress={() => playEntry(kind, entry)}
          isPrimary
        />
        <Button
          label={origin === 'shipped' ? levelTexts.editCopy : levelTexts.edit}
          shortcut="KeyE"
          onPress={() => editEntry(entry)}
        />
      </div>
      <div class="tools minor" data-row>
        <Button label={origin === 'guest' ? levelTexts.keep : levelTexts.duplicate} onPress={() => void duplicate()} />
        {origin === 'own' && <Button label={levelTexts.rename} onPress={onRename} />}
        {origin === 'own' && <Button label={levelTexts.delete} onPress={onDelete} />}
        <ShareButtons format={LEVEL} data={level} name={nameOf(level)} />
      </div>
    </section>
  );
}
