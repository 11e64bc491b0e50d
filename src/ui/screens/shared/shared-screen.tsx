import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DAY_MS, dayOf, periodsOf } from '../../../formats/online/periods';
import { isDay } from '../../../formats/online/requests';
import { DAILY, LADDER } from '../../../geometry/tables/online-limits';
import { texts } from '../../../locales/en/core';
import { onlineTexts } from '../../../locales/en/online';
import { formatDay } from '../../../locales/format';
import { sharedModes } from '../../../runtime/online/shared-modes';
import { startDaily } from '../../online/daily';
import { wantsOnline } from '../../online/entrance';
import { setupOf } from '../../play/game-setup';
import { modeTitle } from '../../play/mode-words';
import { startMode } from '../../play/start-game';
import { BackButton } from '../../route/back-button';
import { goUp, MENU, showSharedBoard, trail } from '../../route/route';
import { tell } from '../../stores/notices';
import { hasServer, lookForServer } from '../../stores/server';
import { Button, IconButton } from '../../widgets/button';
import { Choice } from '../../widgets/choice';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { BoardPages, LadderPages, period, PeriodChoice } from './board-pages';

const boardNames = (): string[] => [DAILY, ...sharedModes().map(({ name }) => name), LADDER];

export async function openShared(board: string, day: string): Promise<JSX.Element | null> {
  if (hasServer.peek() || (await lookForServer()))
    return <SharedScreen board={boardNames().includes(board) ? board : DAILY} day={isDay(day) ? day : undefined} />;
  tell(onlineTexts.noServer);
  return null;
}

/** Everybody's best games, which the server has played through, and the ladder of quick matches. */
function SharedScreen({ board, day }: { board: string; day?: string }): JSX.Element {
  const words = onlineTexts.boards;
  // Kept while the next list loads, so that the buttons stay where they are.
  const [{ today, daily }, setKnown] = useState({ today: '', daily: '' });
  const isLadder = board === LADDER;
  const play = (): void =>
    isLadder ? showOnline() : void (board === DAILY ? startDaily() : startMode(setupOf(board, {})));
  const titleOf = (name: string): string =>
    name === DAILY ? words.daily : name === LADDER ? onlineTexts.ratings.ladder : modeTitle(name);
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
          options={boardNames().map((name) => [name, titleOf(name)])}
          value={board}
          onChange={(next) => showSharedBoard(next, day)}
        />
        {board === DAILY || isLadder ? (
          <p class="note daily-note">
            {isLadder ? onlineTexts.ratings.help : daily && words.dailyHelp(modeTitle(daily))}
          </p>
        ) : (
          <PeriodChoice />
        )}
        {!isLadder && (board === DAILY || period.value === 'week') && <Calendar {...{ board, day, today }} />}
        <div class="actions" data-row>
          <Button
            label={board === DAILY ? words.playDaily : texts.menu.play}
            shortcut="Enter"
            onPress={play}
            isPrimary
          />
          <BackButton />
        </div>
        {isLadder ? (
          <LadderPages />
        ) : (
          <BoardPages
            {...{ board, day }}
            onPage={(page) => setKnown({ today: page.today, daily: board === DAILY ? page.mode : '' })}
          />
        )}
      </section>
    </main>
  );
}

function showOnline(): void {
  wantsOnline.value = true;
  trail.value = [MENU, { path: '/versus' }];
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
