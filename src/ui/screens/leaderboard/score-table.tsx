import type { JSX } from 'preact';
import type { Score } from '../../../formats/score';
import { PLACES, type Leaderboard } from '../../../game/ranking';
import { texts } from '../../texts/en';
import { formatDate, formatNumber, formatResult } from '../../texts/format';

interface ScoreTableProps {
  readonly board: Leaderboard;
  readonly top: readonly Score[];
  readonly freshId?: string;
}

export function ScoreTable({ board, top, freshId }: ScoreTableProps): JSX.Element {
  return (
    <table class="scores">
      <thead>
        <tr class="caption">
          <th aria-label={texts.leaderboard.place} />
          <th>{texts.leaderboard.name}</th>
          <th class="minor date">{texts.leaderboard.date}</th>
          <th class="minor">{texts.stats.lines}</th>
          <th>{board.rankedBy === 'time' ? texts.stats.time : texts.stats.score}</th>
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: PLACES }, (_, index) => {
          const entry = top.at(index);
          const isFresh = entry !== undefined && entry.id === freshId;
          return (
            <tr aria-current={isFresh || undefined} class={entry ? undefined : 'vacant'}>
              <td>
                <span class="medal" data-place={entry && index + 1}>
                  {index + 1}
                </span>
              </td>
              <td>
                <span class="name">
                  <bdi>{entry ? entry.name || texts.nameEntry.defaultName : '–'}</bdi>
                  {isFresh && <mark>{texts.leaderboard.fresh}</mark>}
                </span>
              </td>
              <td class="minor date">{entry && formatDate(entry.playedAt)}</td>
              <td class="minor">{entry && formatNumber(entry.lines)}</td>
              <td>{entry && formatResult(board, entry)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
