import type { JSX } from 'preact';
import { Logo } from '../art/logo';
import { useScreenKeys } from '../devices/use-screen-keys';
import { Button } from '../parts/button';
import { Choice, optionsOf } from '../parts/choice';
import { KeyGuide } from '../parts/key-guide';
import { StyleChoices } from '../parts/style-choices';
import { useTopScores } from '../parts/use-top-scores';
import { challengeOf } from '../state/play-style';
import { showLeaderboard } from '../state/route';
import { changeSettings, settings } from '../state/saves';
import { isStarting, startGame } from '../state/start-game';
import { texts } from '../texts/en';
import { formatNumber } from '../texts/format';

export function MenuScreen(): JSX.Element {
  const challenge = challengeOf(settings.value);
  const top = useTopScores(challenge.board);
  const play = (): void => void startGame();
  useScreenKeys({ Enter: play, KeyL: showLeaderboard });

  return (
    <main class="page menu">
      <header>
        <h1>
          <Logo />
        </h1>
        <p class="tagline">{texts.menu.tagline}</p>
      </header>
      <section class="card">
        <div class="heading">
          <h2>{texts.classic}</h2>
          {top && (
            <p class="note">{top.length > 0 ? texts.menu.best(formatNumber(top[0].score)) : texts.menu.noBest}</p>
          )}
        </div>
        <StyleChoices style={challenge.style} onChange={changeSettings} />
        <Choice
          label={texts.settingNames.colorBy}
          options={optionsOf(texts.colorBy)}
          value={settings.value.colorBy}
          onChange={(colorBy) => changeSettings({ colorBy })}
        />
        <div class="actions">
          <Button
            label={isStarting.value ? texts.menu.loading : texts.menu.play}
            shortcut="Enter"
            onPress={play}
            isPrimary
            takesFocus
          />
          <Button label={texts.menu.leaderboards} shortcut="KeyL" onPress={showLeaderboard} />
        </div>
      </section>
      <section class="card quiet">
        <h2>{texts.menu.howTo}</h2>
        <p class="note">{texts.menu.goal}</p>
        <KeyGuide challenge={challenge} />
      </section>
    </main>
  );
}
