import type { JSX } from 'preact';
import { onlineTexts } from '../../../locales/en/online';
import { formatNumber } from '../../../locales/format';
import { ratedInRoom } from '../../match/match-words';

/** What a quick match has done to the ratings, if it is the one whose id in the history this is. */
export function RatingChanges({ id }: { id: string }): JSX.Element | null {
  const rated = ratedInRoom.value;
  if (!rated || !id.startsWith(rated.id)) return null;
  return (
    <p class="rating-changes" role="status">
      <span class="caption">{onlineTexts.ratings.rating}</span>
      {rated.players.map(({ name, rating, change }) => (
        <span>
          <bdi>{name}</bdi> {formatNumber(rating)}{' '}
          <b data-won={change > 0}>{(change < 0 ? '−' : '+') + formatNumber(Math.abs(change))}</b>
        </span>
      ))}
    </p>
  );
}
