import type { JSX } from 'preact';
import { problem } from '../../../formats/reading/problems';
import { seatingOf, sidesOf, type Seating } from '../../../formats/replay/seating';
import { MAX_PLAYERS } from '../../../geometry/tables/match-limits';
import { matchTexts } from '../../../locales/en/matches';
import { reasonOf } from '../../../locales/reason';
import { TeamBadge } from '../../../player/match/standing';
import { namesOf } from '../../match/match-words';
import { MOST_PEOPLE } from '../../match/play-match';
import { changeSettings, settings } from '../../stores/saves';
import { Button } from '../../widgets/button';
import { nextBot, SeatFields } from './seat-fields';

/** The seats of a match that is played here. Two friends can only have handicaps. */
export function SeatList({ of }: { of: 'party' | 'friends' }): JSX.Element {
  const [seats, isParty] = [settings.value[of], of === 'party'];
  const names = namesOf(seats);
  const change = (next: readonly Seating[]): void => changeSettings({ [of]: next });
  const isFull = seats.length >= MAX_PLAYERS;
  return (
    <>
      <ol class="members" aria-label={matchTexts.seats}>
        {seats.map((seating, seat) => (
          <li key={seat}>
            <TeamBadge team={seating.team} />
            <bdi>{names[seat]}</bdi>
            <SeatFields
              name={names[seat]}
              seating={seating}
              hasTeams={isParty}
              canRemove={seat > 0 && seats.length > 2}
              onChange={(next) => change(next ? seats.with(seat, next) : seats.toSpliced(seat, 1))}
            />
          </li>
        ))}
      </ol>
      {isParty && (
        <div class="tools minor" data-row>
          <Button label={matchTexts.addBot} isIdle={isFull} onPress={() => change([...seats, nextBot(seats)])} />
          <Button
            label={matchTexts.addPerson}
            isIdle={isFull || seats.filter(({ bot }) => !bot).length >= MOST_PEOPLE}
            onPress={() => change(seats.toSpliced(1, 0, seatingOf({ team: seats[0].team })))}
          />
        </div>
      )}
      <p class={sidesOf(seats).length > 1 ? 'note' : 'warning'}>
        {sidesOf(seats).length > 1 ? matchTexts.handicapHelp : reasonOf(problem('oneTeam'))}
      </p>
    </>
  );
}
