import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SharedBoard, SharedEntry } from '../../../formats/online/requests';
import { checkReplay } from '../../../formats/replay/replay-file';
import { DAILY } from '../../../geometry/tables/online-limits';
import { texts } from '../../../locales/en/core';
import { onlineTexts, refusalText } from '../../../locales/en/online';
import { formatDate, formatNumber, formatResult } from '../../../locales/format';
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

export async function openShared(board: string): Promise<JSX.Element | null> {
  if (hasServer.peek() || (await lookForServer()))
    return <SharedScreen board={boardNames().includes(board) ? board : DAILY} />;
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
function SharedScreen({ board }: { board: string }): JSX.Element {
  const words = onlineTexts.boards;
  const list = `api/boards/${board}?period=${period.value}`;
  /** Where each page begins, from the second to the one that is shown. */
  const [paging, setPaging] = useState({ list, starts: [] as string[] });
  const starts = paging.list === list ? paging.starts : [];
  const path = [list, ...starts.slice(-1)].join('&after=');
  const answer = useLoaded(`${path} ${postsEdition.value}`, () =>
    askServer<SharedBoard>(siteUrl(path)).catch(refusalText),
  );
  const shown = typeof answer === 'string' ? null : answer;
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
          onChange={showSharedBoard}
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

function Entries({ mode, entries }: SharedBoard): JSX.Element {
  const ranking = modeOrFirst(mode);
  return (
    <table class="scores">
      <ScoreHeadings ranking={ranking} />
      <tbody>
        {entries.map((entry) => (
          <tr key={entry.replay} aria-current={entry.name === settings.value.lastName || undefined}>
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
