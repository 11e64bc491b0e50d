import type { JSX } from 'preact';
import { lead, PLACES } from '../../../game/ranking';
import type { Outcome } from '../../state/route';
import { texts } from '../../texts/en';
import { formatNumber } from '../../texts/format';

function explain({ round, result, unranked, entry, top }: Outcome): string {
  if (unranked) return texts.leaderboard.unranked[unranked];
  const place = top.findIndex(({ id }) => id === entry?.id) + 1;
  if (place > 0) return place === 1 ? texts.nameEntry.record : texts.nameEntry.place(place);
  const gap = -lead(round.challenge.board, result, top[PLACES - 1]);
  return gap === 0 ? texts.leaderboard.tied : texts.leaderboard.missedBy(gap);
}

/** How the game just played did on the leaderboard. */
export function Verdict({ outcome }: { outcome: Outcome }): JSX.Element {
  return (
    <div class="verdict" role="status">
      <span class="caption">{texts.leaderboard.yourScore}</span>
      <strong class="headline">{formatNumber(outcome.result.score)}</strong>
      <p>{explain(outcome)}</p>
    </div>
  );
}
