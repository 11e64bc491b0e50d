import type { JSX } from 'preact';
import type { Score } from '../../formats/score';
import type { Leaderboard } from '../../game/ranking';
import { Logo } from '../art/logo';
import { deviceInUse } from '../devices/device-in-use';
import { useScreenKeys } from '../devices/use-screen-keys';
import { Button } from '../parts/button';
import { Choice, optionsOf } from '../parts/choice';
import { KeyGuide } from '../parts/key-guide';
import { Steering } from '../parts/keys';
import { MuteButton } from '../parts/mute-button';
import { ModeChoice, StyleChoices, TrainerSwitch, wordsFor } from '../parts/style-choices';
import { useLoaded } from '../parts/use-loaded';
import { useTopScores } from '../parts/use-top-scores';
import { actionsOf, challengeOf, uses } from '../state/play-style';
import { reportLoadFailure } from '../state/notices';
import { isStarting, route, showLeaderboard, showLevels } from '../state/route';
import { changeSettings, settings } from '../state/saves';
import { texts } from '../texts/texts';
import { formatResult } from '../texts/format';
import { loadPlay, showHistory, showSettings, showWorkbench } from './open-screen';

function describeBest(board: Leaderboard, top: readonly Score[] | null): string {
  if (board.rankedBy === 'nothing') return texts.menu.unranked;
  if (!top) return '';
  return top.length > 0 ? texts.menu.best(formatResult(board, top[0])) : texts.menu.noBest;
}

function start(isPractice: boolean): void {
  if (isStarting.value) return;
  isStarting.value = true;
  loadPlay()
    .finally(() => (isStarting.value = false))
    .then(
      ({ startGame }) => route.value.screen === 'menu' && void startGame(settings.value, isPractice),
      reportLoadFailure,
    );
}

async function loadUnfinished(): Promise<{ row: JSX.Element; resume: () => Promise<void> } | null> {
  // A failure is reported if the player then starts a game.
  const play = await loadPlay().catch(() => null);
  const game = (await play?.gamesToContinue())?.at(0);
  if (!play || !game) return null;
  return { row: <play.ContinueRow game={game} shortcut="KeyC" />, resume: () => play.continueGame(game) };
}

export function MenuScreen(): JSX.Element {
  const challenge = challengeOf(settings.value);
  const { name, goal } = wordsFor(challenge.mode);
  const top = useTopScores(challenge.board);
  const play = (): void => start(false);
  const practise = (): void => start(true);
  const unfinished = useLoaded('', loadUnfinished);
  useScreenKeys({
    Enter: play,
    KeyP: practise,
    KeyC: () => void unfinished?.resume(),
    KeyV: () => showLevels('blocks'),
    KeyG: () => showLevels('pegs'),
    KeyL: showLeaderboard,
    KeyH: showHistory,
    KeyS: showSettings,
    KeyW: showWorkbench,
  });

  return (
    <main class="page menu">
      <h1>
        <Logo />
      </h1>
      <section class="card">
        <ModeChoice style={challenge.style} onChange={changeSettings} />
        <div class="options">
          <div class="heading">
            <h2>
              <bdi>{name}</bdi>
            </h2>
            <p class="note">{describeBest(challenge.board, top)}</p>
          </div>
          <StyleChoices style={challenge.style} onChange={changeSettings} />
          {uses(challenge, 'record-color') ? (
            <Choice
              label={texts.settingNames.colorBy}
              help={texts.colorByHelp}
              options={optionsOf(texts.colorBy)}
              value={settings.value.colorBy}
              onChange={(colorBy) => changeSettings({ colorBy })}
            />
          ) : (
            top && <Podium board={challenge.board} top={top} />
          )}
        </div>
        <div class="actions" data-row>
          <Button
            label={isStarting.value ? texts.menu.loading : texts.menu.play}
            shortcut="Enter"
            onPress={play}
            isPrimary
            takesFocus
          />
          {challenge.board.rankedBy !== 'nothing' && (
            <Button label={texts.practice.title} shortcut="KeyP" onPress={practise} />
          )}
        </div>
        {unfinished?.row}
      </section>
      <nav class="actions" data-row>
        <Button label={texts.menu.levels} shortcut="KeyV" onPress={() => showLevels('blocks')} />
        <Button label={texts.menu.pegs} shortcut="KeyG" onPress={() => showLevels('pegs')} />
        <Button label={texts.menu.leaderboards} shortcut="KeyL" onPress={showLeaderboard} />
        <Button label={texts.menu.history} shortcut="KeyH" onPress={showHistory} />
        <Button label={texts.settings} shortcut="KeyS" onPress={showSettings} />
        <Button label={texts.menu.workbench} shortcut="KeyW" onPress={showWorkbench} />
        <MuteButton />
      </nav>
      <section class="card quiet">
        <h2>{texts.menu.howTo}</h2>
        <p class="note">{goal}</p>
        <KeyGuide actions={actionsOf(challenge)} device={deviceInUse.value} />
        {uses(challenge, 'finesse') && <TrainerSwitch />}
      </section>
      <Steering hasChoices />
    </main>
  );
}

/** The first three places. */
function Podium({ board, top }: { board: Leaderboard; top: readonly Score[] }): JSX.Element | null {
  if (board.rankedBy === 'nothing') return null;
  return (
    <ol class="podium" aria-label={texts.leaderboard.title}>
      {[1, 2, 3].map((place) => {
        const entry = top.at(place - 1);
        return (
          <li>
            <span class="medal" data-place={entry && place}>
              {place}
            </span>
            {entry ? formatResult(board, entry) : '–'}
          </li>
        );
      })}
    </ol>
  );
}
