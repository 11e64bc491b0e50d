// The server's lists, a page at a time: a board's games, and the ladder.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ownerOf } from '../../../formats/online/name-proof';
import type { Ladder, SharedBoard, SharedEntry } from '../../../formats/online/requests';
import { checkReplay } from '../../../formats/replay/replay-file';
import { texts } from '../../../locales/en/core';
import { onlineTexts, refusalText } from '../../../locales/en/online';
import { formatDate, formatNumber, formatResult } from '../../../locales/format';
import { askServer } from '../../../online/ask-server';
import type { Ranking } from '../../../runtime/leaderboards/ranking';
import { idOf } from '../../../storage/game-store';
import { postsEdition } from '../../online/posts';
import { route, showReplay } from '../../route/route';
import { modeOrFirst } from '../../stores/modes';
import { tell } from '../../stores/notices';
import { refreshSaves, settings } from '../../stores/saves';
import { siteUrl } from '../../stores/server';
import { tabSignal } from '../../stores/tab-storage';
import { useLoaded } from '../../stores/use-loaded';
import { Button, IconButton } from '../../widgets/button';
import { Choice, optionsOf } from '../../widgets/choice';
import { ScoreHeadings } from '../records/score-table';
import './shared.css';

export const period = tabSignal<'all' | 'week'>('period', 'all');

export function PeriodChoice(): JSX.Element {
  const words = onlineTexts.boards;
  return (
    <Choice
      look="tabs"
      label={words.period}
      options={optionsOf(words.periods)}
      value={period.value}
      onChange={(next) => (period.value = next)}
    />
  );
}

type Row = Pick<SharedEntry, 'rank' | 'name' | 'owner'>;

interface PagesProps<Page extends { entries: readonly Row[] }> {
  /** The route, with a query. */
  readonly list: string;
  readonly empty: string;
  readonly headings: (page: Page) => JSX.Element;
  /** The cells after the place and the name. */
  readonly cells: (entry: Page['entries'][number], page: Page) => ComponentChildren;
  readonly onPage?: (page: Page) => void;
}

function Pages<Page extends { entries: readonly Row[]; next?: string }>({
  list,
  empty,
  headings,
  cells,
  onPage,
}: PagesProps<Page>): JSX.Element {
  const words = onlineTexts.boards;
  /** Where each page begins, from the second to the one that is shown. */
  const [paging, setPaging] = useState({ list, starts: [] as string[] });
  const starts = paging.list === list ? paging.starts : [];
  const path = [list, ...starts.slice(-1)].join('&after=');
  const answer = useLoaded(`${path} ${postsEdition.value}`, () => askServer<Page>(siteUrl(path)).catch(refusalText));
  const page = typeof answer === 'string' ? null : answer;
  const { secrets } = settings.value;
  const owners = useMemo<unknown[]>(() => secrets.map(ownerOf), [secrets]);
  useLayoutEffect(() => {
    if (page) onPage?.(page);
  }, [page]);

  return (
    <>
      {page?.entries.length ? (
        <table class="scores">
          {headings(page)}
          <tbody>
            {page.entries.map((entry) => (
              <tr key={entry.rank} aria-current={owners.includes(entry.owner) || undefined}>
                <td>
                  <span class="medal" data-place={entry.rank}>
                    {entry.rank}
                  </span>
                </td>
                <td>
                  <span class="name">
                    <bdi>{entry.name}</bdi>
                  </span>
                </td>
                {cells(entry, page)}
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p class="note no-entries" role="status">
          {typeof answer === 'string' ? answer : page ? empty : texts.menu.loading}
        </p>
      )}
      <div class="tools minor" data-row>
        {typeof answer === 'string' && <Button label={words.tryAgain} onPress={refreshSaves} />}
        {starts.length > 0 && (
          <Button label={words.earlier} onPress={() => setPaging({ list, starts: starts.slice(0, -1) })} />
        )}
        {page?.next && (
          <Button label={words.later} onPress={() => setPaging({ list, starts: starts.concat(page.next ?? []) })} />
        )}
      </div>
    </>
  );
}

async function watch({ replay: id, name }: SharedEntry): Promise<void> {
  const from = route.peek();
  try {
    const replay = checkReplay(await askServer(siteUrl(`api/replays/${id}`)));
    if (route.peek() === from) showReplay(idOf(replay), { ...replay, player: name });
  } catch (error) {
    tell(refusalText(error));
  }
}

interface BoardProps extends Pick<PagesProps<SharedBoard>, 'onPage'> {
  readonly board: string;
  readonly day?: string;
  /** That of an item. A mode has its own. */
  readonly ranking?: Ranking;
}

export function BoardPages({ board, day, ranking, onPage }: BoardProps): JSX.Element {
  const rankingOf = ({ mode }: SharedBoard): Ranking => ranking ?? modeOrFirst(mode);
  return (
    <Pages<SharedBoard>
      list={`api/boards/${board}?period=${period.value}${day ? `&date=${day}` : ''}`}
      empty={onlineTexts.boards.empty}
      onPage={onPage}
      headings={(page) => <ScoreHeadings ranking={rankingOf(page)} />}
      cells={(entry, page) => (
        <>
          <td class="minor date">{formatDate(entry.postedAt)}</td>
          <td class="minor">{formatNumber(entry.lines)}</td>
          <td class="result">{formatResult(rankingOf(page), entry)}</td>
          <td class="watch">
            <IconButton icon="play" label={texts.watch} onPress={() => void watch(entry)} />
          </td>
        </>
      )}
    />
  );
}

export function LadderPages(): JSX.Element {
  const words = onlineTexts.ratings;
  return (
    <Pages<Ladder>
      list="api/ladder?"
      empty={words.empty}
      headings={() => (
        <thead>
          <tr class="caption">
            <th>
              <span class="unseen">{texts.leaderboard.place}</span>
            </th>
            <th>{texts.leaderboard.name}</th>
            <th class="minor date">{words.won}</th>
            <th class="result">{words.rating}</th>
          </tr>
        </thead>
      )}
      cells={({ wins, matches, rating }) => (
        <>
          <td class="minor date">{`${formatNumber(wins)} / ${formatNumber(matches)}`}</td>
          <td class="result">{formatNumber(rating)}</td>
        </>
      )}
    />
  );
}
