import type { JSX } from 'preact';
import { texts } from '../../../locales/en/core';
import { formatResult } from '../../../locales/format';
import { lead, PLACES } from '../../../runtime/leaderboards/ranking';
import type { Outcome } from '../../play/active-game';
import { rankingName } from '../../play/mode-words';
import { useAnnouncement } from '../../stores/notices';

function explain({ active, result, unranked, top }: Outcome): string {
  if (unranked) return texts.leaderboard.unranked[unranked];
  const place = top.findIndex(({ id }) => id === result.id) + 1;
  if (place > 0) return place === 1 ? texts.newRecord : texts.nameEntry.place(place);
  const fifth = top.at(PLACES - 1);
  if (!fifth) return '';
  const gap = -lead(active.leaderboard, result, fifth);
  if (gap === 0) return texts.leaderboard.tied;
  const { figure } = active.leaderboard;
  if (figure) return texts.leaderboard.shortBy(formatResult(active.leaderboard, { score: gap, timeMs: gap }));
  return active.leaderboard.rankedBy === 'time' ? texts.leaderboard.slowerBy(gap) : texts.leaderboard.missedBy(gap);
}

/** How the game just played did on the leaderboard. */
export function Verdict({ outcome }: { outcome: Outcome }): JSX.Element {
  const { leaderboard } = outcome.active;
  const isUnfinished = leaderboard.rankedBy === 'time' && outcome.active.loop.game.world.clock.status !== 'won';
  const usual = leaderboard.rankedBy === 'time' ? texts.leaderboard.yourTime : texts.leaderboard.yourScore;
  const caption = leaderboard.figure ? rankingName(leaderboard) : usual;
  const result = isUnfinished ? texts.leaderboard.noFinish : formatResult(leaderboard, outcome.result);
  useAnnouncement(`${caption}: ${result}. ${explain(outcome)}`);
  return (
    <div class="verdict">
      {' '}
      <span class="caption">{caption}</span>{' '}
      <strong class="headline">
        {outcome.result.grade && <b class="grade">{outcome.result.grade}</b>} {result}
      </strong>
      <p>{explain(outcome)}</p>
    </div>
  );
}
