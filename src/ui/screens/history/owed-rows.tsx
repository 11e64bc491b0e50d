// What is owed to the player, a row each.

import type { JSX } from 'preact';
import type { PastMatch } from '../../../formats/saves/past-match';
import type { UnfinishedGame } from '../../../formats/saves/unfinished-game';
import { texts } from '../../../locales/en/core';
import { matchTexts } from '../../../locales/en/matches';
import { formatDateTime, formatNumber, formatTime } from '../../../locales/format';
import { namesIn } from '../../../player/match/match-words';
import type { OwedName } from '../../../storage/endings';
import { putMatch } from '../../../storage/match-store';
import { answerName } from '../../play/end-game';
import { modeTitle } from '../../play/mode-words';
import { continueGame, discardGame } from '../../play/resume-game';
import { reportLoadFailure } from '../../stores/notices';
import { ask } from '../../stores/overlays';
import { database, refreshSaves } from '../../stores/saves';
import { Button, IconButton } from '../../widgets/button';
import { askForName, describeEntry } from '../records/name-dialog';

export function ContinueRow({ game, shortcut }: { game: UnfinishedGame; shortcut?: string }): JSX.Element {
  const { result } = game.replay;
  const name = modeTitle(game.style.mode);
  return (
    <div class="continue" data-row>
      <p>
        <bdi>{game.isPractice ? `${name} · ${texts.practice.title}` : name}</bdi>
        <small>{`${texts.menu.standing(formatTime(result.timeMs, 0), result.lines)} · ${formatNumber(result.score)}`}</small>
        <small>{formatDateTime(game.savedAt)}</small>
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

export function MatchRow({ match, shortcut }: { match: PastMatch; shortcut?: string }): JSX.Element {
  const names = namesIn(texts, match.players);
  const putAway = async (): Promise<void> => {
    if (await ask(matchTexts.giveUp)) await putMatch(database, { ...match, isOpen: false }, null);
    refreshSaves();
  };
  return (
    <div class="continue" data-row>
      <p>
        <bdi>{modeTitle(match.mode)}</bdi>
        <small>{`${names[0]} ${match.wins.join('–')} ${names[1]}`}</small>
      </p>
      <Button label={texts.menu.continue} shortcut={shortcut} onPress={() => resumeMatch(match)} />
      <IconButton icon="close" label={matchTexts.giveUp.yes} onPress={() => void putAway()} />
    </div>
  );
}

export const resumeMatch = ({ id }: PastMatch): void =>
  void import('../../match/play-match').then(({ continueMatch }) => continueMatch(id), reportLoadFailure);
