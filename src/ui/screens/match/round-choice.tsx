import type { JSX } from 'preact';
import { matchTexts } from '../../../locales/en/matches';
import { Choice } from '../../widgets/choice';
import type { RecordedMatch } from './recorded-match';

export function RoundChoice({ recorded: { rounds, shownRound } }: { recorded: RecordedMatch }): JSX.Element | null {
  if (rounds.length < 2) return null;
  return (
    <Choice
      look="tabs"
      label={matchTexts.rounds}
      options={rounds.map((_, index) => [index, rounds.length < 4 ? matchTexts.round(index + 1) : index + 1])}
      value={shownRound.value}
      onChange={(round) => (shownRound.value = round)}
    />
  );
}
