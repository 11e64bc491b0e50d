import type { JSX } from 'preact';
import { DEFAULT_SETTINGS } from '../../../formats/settings/settings';
import { texts } from '../../../locales/en/core';
import { formatDateTime } from '../../../locales/format';
import { listGames } from '../../../storage/game-list';
import type { PlayStyle } from '../../play/filing';
import { setupOf } from '../../play/game-setup';
import { describeStyle } from '../../play/mode-words';
import { startMode } from '../../play/start-game';
import { BackButton } from '../../route/back-button';
import { goUp, showScreen, showSharedBoard } from '../../route/route';
import { earlierLeaderboardsOf } from '../../stores/earlier-leaderboards';
import { restoreChosenMode } from '../../stores/rulesets';
import { database } from '../../stores/saves';
import { hasServer } from '../../stores/server';
import { tabSignal } from '../../stores/tab-storage';
import { useLoaded, useTopScores } from '../../stores/use-loaded';
import { Button } from '../../widgets/button';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { ModeChoice, ModeOptions } from '../solo/mode-choice';
import { ScoreTable } from './score-table';

/** The leaderboard that is being looked at, and the mode that was chosen for playing then. */
const browsed = tabSignal<{ style: PlayStyle; chosen: string } | null>('leaderboard', null);

export async function openRecords(): Promise<JSX.Element> {
  await restoreChosenMode();
  const { style, leaderboard } = setupOf();
  const first = leaderboard.rankedBy === 'nothing' ? setupOf(DEFAULT_SETTINGS.mode).style : style;
  if (browsed.value?.chosen !== leaderboard.key) browsed.value = { style: first, chosen: leaderboard.key };
  return <RecordsScreen />;
}

/** Every leaderboard, and the way to the history. */
function RecordsScreen(): JSX.Element {
  const { style = setupOf().style, chosen = '' } = browsed.value ?? {};
  const setup = setupOf(style.mode, style.options);
  const games = useLoaded('', () => listGames(database)) ?? [];
  const earlierLeaderboards = earlierLeaderboardsOf(games).filter(({ key }) =>
    games.some(({ entry }) => entry?.board === key),
  );
  // In the style, an earlier leaderboard's key stands in place of a mode's name.
  const earlier = earlierLeaderboards.find(({ key }) => key === style.mode);
  const leaderboard = earlier ?? setup.leaderboard;
  const top = useTopScores(leaderboard);
  const change = (next: PlayStyle): void => void (browsed.value = { style: next, chosen });
  const play = (): void => {
    // Not the style above: a number that is being typed takes effect just before this.
    const { mode, options } = browsed.value?.style ?? style;
    if (!earlier) void startMode(setupOf(mode, options));
  };
  const share = hasServer.value ? (): void => showSharedBoard(style.mode) : undefined;
  useScreenKeys({ Enter: play, KeyS: share, KeyH: () => showScreen('history'), Escape: goUp });

  return (
    <main class="page leaderboard" data-browsing>
      <section class="card">
        <div class="heading">
          <h1>{texts.menu.records}</h1>
          <p class="note">
            {earlier
              ? texts.leaderboard.earlierRules(formatDateTime(earlier.lastPlayedAt))
              : describeStyle(setup.style)}
          </p>
        </div>
        <ModeChoice style={style} onChange={change} onlyRanked earlier={earlierLeaderboards} />
        <ModeOptions style={style} onChange={change} />
        <ScoreTable leaderboard={leaderboard} top={top} />
        <div class="actions">
          <Button label={texts.menu.play} shortcut="Enter" isIdle={earlier !== undefined} onPress={play} isPrimary />
          <Button label={texts.menu.history} shortcut="KeyH" onPress={() => showScreen('history')} />
          {share && <Button label={texts.menu.shared} shortcut="KeyS" onPress={share} />}
          <BackButton />
        </div>
      </section>
    </main>
  );
}
