import { MAX_NAME_CHARACTERS } from '../../../formats/saves/player-name';
import type { Score } from '../../../formats/saves/score';
import { texts } from '../../../locales/en/core';
import { formatResult } from '../../../locales/format';
import { modeOfLeaderboard, type Leaderboard } from '../../../runtime/leaderboards/ranking';
import { answerName } from '../../play/end-game';
import { modeTitle } from '../../play/mode-words';
import { showDialog } from '../../stores/overlays';
import { settings } from '../../stores/saves';
import { TextDialog } from '../../widgets/text-dialog';

/** Names an entry of a top five, at any time after its game. */
export function askForName(entry: Score, leaderboard: Leaderboard): void {
  const words = texts.nameEntry;
  showDialog((close) => (
    <TextDialog
      title={words.later}
      help={describeEntry(entry, leaderboard)}
      label={words.name}
      first={settings.peek().lastName}
      most={MAX_NAME_CHARACTERS}
      yes={words.save}
      onAnswer={(name) => answerName(entry, name)}
      onClose={close}
    />
  ));
}

export const describeEntry = (entry: Score, leaderboard: Leaderboard): string =>
  `${modeTitle(modeOfLeaderboard(entry.board))} · ${formatResult(leaderboard, entry)}`;
