// What is owed to the player, a row each.

import type { JSX } from 'preact';
import type { UnfinishedGame } from '../../../formats/unfinished-game';
import type { OwedName } from '../../../storage/endings';
import { answerName } from '../../flows/end-game';
import { modeTitle } from '../../flows/mode-words';
import { continueGame, discardGame } from '../../flows/resume-game';
import { formatTime } from '../../i18n/format';
import { texts } from '../../i18n/texts';
import { Button } from '../../widgets/button';
import { IconButton } from '../../widgets/icon-button';
import { askForName, describeEntry } from '../records/name-dialog';

export function ContinueRow({ game, shortcut }: { game: UnfinishedGame; shortcut?: string }): JSX.Element {
  const { result } = game.replay;
  const name = modeTitle(game.style.mode);
  return (
    <div class="continue" data-row>
      <p>
        <bdi>{game.isPractice ? `${name} · ${texts.practice.title}` : name}</bdi>
        <small>{texts.menu.standing(formatTime(result.timeMs, 0), result.lines)}</small>
      </p>
      <Button label={texts.menu.continue} shortcut={shortcut} onPress={() => void continueGame(game)} />
      <IconButton icon="delete" label={texts.questions.discard.yes} onPress={() => void discardGame(game)} />
    </div>
  );
}

export function NameRow({ entry, leaderboard, place }: OwedName): JSX.Element {
  return (
    <div class="continue" data-row>
      <p>
        <bdi>{describeEntry(entry, leaderboard)}</bdi>
        <small>{texts.nameEntry.place(place)}</small>
      </p>
      <Button label={texts.nameEntry.later} onPress={() => askForName(entry, leaderboard)} />
      <IconButton icon="close" label={texts.nameEntry.skip} onPress={() => void answerName(entry)} />
    </div>
  );
}
