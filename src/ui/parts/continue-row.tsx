import type { JSX } from 'preact';
import type { UnfinishedGame } from '../../formats/unfinished-game';
import { continueGame, discardGame } from '../state/resume-game';
import { texts } from '../texts/texts';
import { formatTime } from '../texts/format';
import { Button } from './button';
import { IconButton } from './icon-button';
import { wordsFor } from './style-choices';

export function ContinueRow({ game, shortcut }: { game: UnfinishedGame; shortcut?: string }): JSX.Element {
  const { result } = game.replay;
  const { name } = wordsFor({ name: game.style.mode });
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
