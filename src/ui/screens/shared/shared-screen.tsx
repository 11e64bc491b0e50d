import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { ownerOf } from '../../../formats/online/name-proof';
import { DAY_MS, dayOf, periodsOf } from '../../../formats/online/periods';
import { isDay, type SharedBoard, type SharedEntry } from '../../../formats/online/requests';
import { checkReplay } from '../../../formats/replay/replay-file';
import { DAILY } from '../../../geometry/tables/online-limits';
import { texts } from '../../../locales/en/core';
import { onlineTexts, refusalText } from '../../../locales/en/online';
import { formatDate, formatDay, formatNumber, formatResult } from '../../../locales/format';
import { askServer } from '../../../online/ask-server';
import { sharedModes } from '../../../runtime/online/shared-modes';
import { idOf } from '../../../storage/game-store';
import { startDaily } from '../../online/daily';
import { postsEdition } from '../../online/posts';
import { setupOf } from '../../play/game-setup';
import { modeTitle } from '../../play/mode-words';
import { startMode } from '../../play/start-game';
import { BackButton } from '../../route/back-button';
import { goUp, route, showReplay, showSharedBoard } from '../../route/route';
import { modeOrFirst } from '../../stores/modes';
import { tell } from '../../stores/notices';
import { refreshSaves, settings } from '../../stores/saves';
import { hasServer, lookForServer, siteUrl } from '../../stores/server';
import { tabSignal } from '../../stores/tab-storage';
import { useLoaded } from '../../stores/use-loaded';
import { Button, IconButton } from '../../widgets/button';
import { Choice, optionsOf } from '../../widgets/choice';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { ScoreHeadings } from '../records/score-table';
import './shared.css';

const period = tabSignal<'all' | 'week'>('period', 'all');

const boardNames = (): string[] => [DAILY, ...sharedModes().map(({ name }) => name)];

export async function openShared(board: string, day: string): Promise<JSX.Element | null> {
  if (hasServer.peek() || (await lookForServer()))
    return <SharedScreen board={boardNames().includes(board) ? board : DAILY} day={isDay(day) ? day : undefined} />;
  tell(onlineTexts.noServer);
  return null;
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

/** Everybody's best games, which the server has played through. */
function SharedScreen({ board, day }: { board: string; day?: string }): JSX.Element {
  const words = onlineTexts.boards;
  const list = `api/boards/${board}?period=${period.value}${day ? `&date=${day}` : ''}`;
  /** Where each page begins, from the second to the one that is shown. */
  const [paging, setPaging] = useState({ list, starts: [] as string[] });
  const starts = paging.list === list ? paging.starts : [];
  const path = [list, ...starts.slice(-1)].join('&after=');
  const answer = useLoaded(`${path} ${postsEdition.value}`, () =>
    askServer<SharedBoard>(siteUrl(path)).catch(refusalText),
  );
  const shown = typeof answer === 'string' ? null : answer;
  // Kept while the next list loads, so that the buttons stay where they are.
  const today = useRef('');
  today.current = shown?.today ?? today.current;
  const play = (): void => void (board === DAILY ? startDaily() : startMode(setupOf(board, {})));
  useScreenKeys({ Enter: play, Escape: goUp });

  return (
    <main class="page leaderboard shared-board" data-browsing>
      <section class="card">
        <div class="heading">
          <h1>{texts.menu.shared}</h1>
        </div>
        <Choice
          look="tabs"
          label={texts.settingNames.mode}
          options={boardNames().map((name) => [name, name === DAILY ? words.daily : modeTitle(name)])}
          value={board}
          onChange={(next) => showSharedBoard(next, day)}
        />
        {board === DAILY ? (
          <p class="note daily-note">{shown && words.dailyHelp(modeTitle(shown.mode))}</p>
        ) : (
          <Choice
            look="tabs"
            label={words.period}
            options={optionsOf(words.periods)}
            value={period.value}
            onChange={(next) => (period.value = next)}
          />
        )}
        {(board === DAILY || period.value === 'week') && <Calendar {...{ board, day }} today={today.current} />}
        <div class="actions" data-row>
          <Button
            label={board === DAILY ? words.playDaily : texts.menu.play}
            shortcut="Enter"
            onPress={play}
            isPrimary
          />
          <BackButton />
        </div>
        {shown?.entries.length ? (
          <Entries {...shown} />
        ) : (
          <p class="note no-entries" role="status">
            {answer === null ? texts.menu.loading : shown ? words.empty : answer}
          </p>
        )}
        <div class="tools minor" data-row>
          {answer !== null && !shown && <Button label={words.tryAgain} onPress={refreshSaves} />}
          {starts.length > 0 && (
            <Button label={words.earlier} onPress={() => setPaging({ list, starts: starts.slice(0, -1) })} />
          )}
          {shown?.next && (
            <Button label={words.later} onPress={() => setPaging({ list, starts: starts.concat(shown.next ?? []) })} />
          )}
        </div>
      </section>
    </main>
  );
}

/** Steps through the days of the daily game, or the weeks of another board. */
function Calendar({ board, day, today }: { board: string; day?: string; today: string }): JSX.Element {
  const words = onlineTexts.boards[board === DAILY ? 'days' : 'weeks'];
  const [shown, present] = [day ?? today, today].map((each) => each && periodsOf(board, each).at(-1));
  const step = (by: number): void =>
    showSharedBoard(board, dayOf(Date.parse(shown ?? '') + by * (board === DAILY ? 1 : 7) * DAY_MS));
  return (
    <div class="calendar" data-row>
      <IconButton icon="left" label={words.before} isIdle={!shown} onPress={() => step(-1)} />
      <p role="status">{!shown || shown === present ? words.present : words.other(formatDay(shown))}</p>
      <IconButton
        icon="right"
        label={words.after}
        isIdle={!shown || !present || shown >= present}
        onPress={() => step(1)}
      />
    </div>
  );
}

function Entries({ mode, entries }: SharedBoard): JSX.Element {
  const ranking = modeOrFirst(mode);
  const { secrets } = settings.value;
  const owners = useMemo<unknown[]>(() => secrets.map(ownerOf), [secrets]);
  return (
    <table class="scores">
      <ScoreHeadings ranking={ranking} />
      <tbody>
        {entries.map((entry) => (
          <tr key={entry.replay} aria-current={owners.includes(entry.owner) || undefined}>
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
            <td class="minor date">{formatDate(entry.postedAt)}</td>
            <td class="minor">{formatNumber(entry.lines)}</td>
            <td class="result">{formatResult(ranking, entry)}</td>
            <td class="watch">
              <IconButton icon="play" label={texts.watch} onPress={() => void watch(entry)} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
