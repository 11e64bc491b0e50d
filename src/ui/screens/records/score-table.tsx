import type { JSX } from 'preact';
import type { Score } from '../../../formats/saves/score';
import { texts } from '../../../locales/en/core';
import { formatDate, formatNumber, formatResult } from '../../../locales/format';
import { PLACES, type Leaderboard, type Ranking } from '../../../runtime/leaderboards/ranking';
import { listReplayIds } from '../../../storage/game-store';
import { rankingName } from '../../play/mode-words';
import { showReplay } from '../../route/route';
import { database } from '../../stores/saves';
import { useLoaded } from '../../stores/use-loaded';
import { IconButton } from '../../widgets/button';
import { askForName } from './name-dialog';

interface ScoreTableProps {
  readonly leaderboard: Leaderboard;
  /** Null while it loads. */
  readonly top: readonly Score[] | null;
  readonly freshId?: string;
}

export function ScoreTable({ leaderboard, top, freshId }: ScoreTableProps): JSX.Element {
  const replayIds = useLoaded('', () => listReplayIds(database));
  return (
    <table class="scores" aria-busy={!top}>
      <ScoreHeadings ranking={leaderboard} />
      <tbody>
        {Array.from({ length: PLACES }, (_, index) => {
          // The rows keep their room, but an empty place would say that the records are gone.
          if (!top)
            return (
              <tr class="vacant">
                <td colSpan={6}>{index === 0 && texts.menu.loading}</td>
              </tr>
            );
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
                  {entry?.name === '' && (
                    <IconButton
                      icon="edit"
                      label={texts.nameEntry.later}
                      onPress={() => askForName(entry, leaderboard)}
                    />
                  )}
                </span>
              </td>
              <td class="minor date">{entry && formatDate(entry.playedAt)}</td>
              <td class="minor">{entry && formatNumber(entry.lines)}</td>
              <td class="result">
                {entry?.grade && <b class="grade">{entry.grade}</b>} {entry && formatResult(leaderboard, entry)}
              </td>
              <td class="watch">
                {entry && replayIds?.has(entry.id) && (
                  <IconButton icon="play" label={texts.watch} onPress={() => showReplay(entry.id)} />
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function ScoreHeadings({ ranking }: { ranking: Ranking }): JSX.Element {
  return (
    <thead>
      <tr class="caption">
        <th>
          <span class="unseen">{texts.leaderboard.place}</span>
        </th>
        <th>{texts.leaderboard.name}</th>
        <th class="minor date">{texts.leaderboard.date}</th>
        <th class="minor">{texts.stats.lines}</th>
        <th class="result">{rankingName(ranking)}</th>
        <th class="watch">
          <span class="unseen">{texts.watch}</span>
        </th>
      </tr>
    </thead>
  );
}
