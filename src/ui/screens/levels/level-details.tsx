import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LEVEL } from '../../../formats/level/level';
import { texts } from '../../../locales/en/core';
import { levelTexts } from '../../../locales/en/levels';
import { formatTime } from '../../../locales/format';
import { randomId } from '../../../storage/database';
import { putLevel } from '../../../storage/level-store';
import { ShareButtons } from '../../files/copy-button';
import { CreditNote } from '../../gallery/credit-note';
import type { GameLevels } from '../../levels/game-levels';
import { chooseLevel, dropGuest, nameOf, type ListedLevel } from '../../levels/level-list';
import { copyOf, editLevel } from '../../levels/open-editor';
import { playLevel } from '../../levels/play-level';
import { forgetDismissals } from '../../stores/notices';
import { database, refreshSaves } from '../../stores/saves';
import { Button } from '../../widgets/button';
import { ScriptNote } from '../../files/script-note';

interface DetailsProps {
  readonly levels: GameLevels;
  readonly entry: ListedLevel;
  readonly onRename: () => void;
  readonly onDelete: () => void;
}

export function LevelDetails({ levels, entry, onRename, onDelete }: DetailsProps): JSX.Element {
  const { origin, level, stored, bestMs, record } = entry;
  const obstacles = useMemo(() => levels.obstaclesOf(level), [level, levelTexts.notPlayable]);

  // One id for as long as this level is the chosen one, so that a double click makes one copy.
  const [id] = useState(randomId);
  const duplicate = async (): Promise<void> => {
    forgetDismissals();
    if (!(await putLevel(database, id, { saved: origin === 'guest' ? level : copyOf(level) }))) return;
    if (origin === 'guest') dropGuest(entry.id);
    chooseLevel(levels.game, id);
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
      <levels.Preview level={level} />
      <p>
        <strong>{levels.describeGoal(level)}</strong> {levels.describeSupply(level)}
      </p>
      {record && <p>{[levelTexts.drill.rate(record), levelTexts.drill.bestStreak(record.bestStreak)].join(' · ')}</p>}
      {level.hint && (
        <p class="note" dir="auto">
          {level.hint}
        </p>
      )}
      {'ruleset' in level && <ScriptNote scripts={level.ruleset?.scripts} />}
      <CreditNote credit={level.credit} />
      {entry.isEarlier && <p class="note">{levelTexts.earlierHelp}</p>}
      {stored?.saved && stored.draft && <p class="note">{levelTexts.hasDraft}</p>}
      {obstacles.length > 0 && <p class="warning">{[levelTexts.notPlayable, ...obstacles].join(' ')}</p>}
      <div class="tools" data-row>
        <Button
          label={texts.menu.play}
          shortcut="Enter"
          isIdle={obstacles.length > 0}
          onPress={() => playLevel(levels, entry)}
          isPrimary
        />
        <Button
          label={origin === 'shipped' ? levelTexts.editCopy : levelTexts.edit}
          shortcut="KeyE"
          onPress={() => editLevel(entry)}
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
