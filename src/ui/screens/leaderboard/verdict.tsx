import type { JSX } from 'preact';
import { lead, PLACES } from '../../../game/ranking';
import { useAnnouncement } from '../../state/notices';
import type { Outcome } from '../../state/route';
import { texts } from '../../texts/texts';
import { formatResult } from '../../texts/format';

function explain({ round, result, unranked, entry, top }: Outcome): string {
  if (unranked) return texts.leaderboard.unranked[unranked];
  const place = top.findIndex(({ id }) => id === entry?.id) + 1;
  if (place > 0) return place === 1 ? texts.nameEntry.record : texts.nameEntry.place(place);
  const fifth = top.at(PLACES - 1);
  if (!fifth) return '';
  const gap = -lead(round.challenge.board, result, fifth);
  if (gap === 0) return texts.leaderboard.tied;
  return round.challenge.board.rankedBy === 'time' ? texts.leaderboard.slowerBy(gap) : texts.leaderboard.missedBy(gap);
}

/** How the game just played did on the leaderboard. */
export function Verdict({ outcome }: { outcome: Outcome }): JSX.Element {
  const { board } = outcome.round.challenge;
  const isUnfinished = board.rankedBy === 'time' && outcome.round.session.game.world.clock.status !== 'won';
  const caption = board.rankedBy === 'time' ? texts.leaderboard.yourTime : texts.leaderboard.yourScore;
  const result = isUnfinished ? texts.leaderboard.noFinish : formatResult(board, outcome.result);
  useAnnouncement(`${caption}: ${result}. ${explain(outcome)}`);
  return (
    <div class="verdict">
      {' '}
      <span class="caption">{caption}</span> <strong class="headline">{result}</strong>
      <p>{explain(outcome)}</p>
    </div>
  );
}
