import type { JSX } from 'preact';
import { seatingOf, sidesOf, type Seating } from '../../../formats/replay/seating';
import { HANDICAP_PARAM, LEVEL_PARAM, TEAMS } from '../../../geometry/tables/match-limits';
import { texts } from '../../../locales/en/core';
import { matchTexts } from '../../../locales/en/matches';
import { IconButton } from '../../widgets/button';
import './seat-fields.css';

interface SeatFieldsProps {
  readonly name: string;
  readonly seating: Seating;
  readonly hasTeams?: boolean;
  /** With null, it is to be removed. */
  readonly onChange: (seating: Seating | null) => void;
  readonly canRemove?: boolean;
}

const USUAL_LEVEL = 3;

const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

/** A seat's team and handicap, and a bot's level. */
export function SeatFields({ name, seating, hasTeams = true, onChange, canRemove }: SeatFieldsProps): JSX.Element {
  const field = (
    key: keyof Seating,
    label: string,
    options: readonly (readonly [string | number | undefined, string])[],
  ): JSX.Element => (
    <select
      aria-label={matchTexts.ofSeat(label, name)}
      value={String(seating[key] ?? '')}
      onChange={({ currentTarget }) =>
        onChange(seatingOf({ ...seating, [key]: options[currentTarget.selectedIndex][0] }))
      }
    >
      {options.map(([value = '', text]) => (
        <option value={value}>{text}</option>
      ))}
    </select>
  );
  return (
    <div class="seat-fields" data-row>
      {seating.bot &&
        field(
          'bot',
          matchTexts.level,
          upTo(LEVEL_PARAM.max).map((level) => [level, `${matchTexts.level} ${level}`]),
        )}
      {hasTeams &&
        field('team', matchTexts.team, [
          [undefined, matchTexts.noTeam],
          ...TEAMS.map((team) => [team, texts.match.team(team)] as const),
        ])}
      {field('handicap', matchTexts.handicap, [
        [undefined, matchTexts.noHandicap],
        ...upTo(HANDICAP_PARAM.max).map((steps) => [steps, texts.match.handicap(steps)] as const),
      ])}
      {canRemove && (
        <IconButton
          icon="delete"
          label={matchTexts.ofSeat(matchTexts.removeSeat, name)}
          onPress={() => onChange(null)}
        />
      )}
    </div>
  );
}

/** One like the last bot, in the smallest team if there are teams. */
export function nextBot(seats: readonly Seating[]): Seating {
  const teams = sidesOf(seats)
    .filter(([first]) => seats[first].team)
    .sort((a, b) => a.length - b.length);
  return seatingOf({
    bot: seats.findLast(({ bot }) => bot)?.bot ?? USUAL_LEVEL,
    team: teams.length > 1 ? seats[teams[0][0]].team : undefined,
  });
}
