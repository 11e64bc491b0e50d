import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { Button } from '../../parts/button';
import { describeStyle, StyleChoices } from '../../parts/style-choices';
import { useTopScores } from '../../parts/use-top-scores';
import { challengeOf, type PlayStyle } from '../../state/play-style';
import { showMenu, type Outcome } from '../../state/route';
import { settings } from '../../state/saves';
import { startGame } from '../../state/start-game';
import { texts } from '../../texts/en';
import { ScoreTable } from './score-table';
import { Verdict } from './verdict';

/** After a game it shows that game's board. From the menu, every board can be looked through. */
export function LeaderboardScreen({ outcome }: { outcome?: Outcome }): JSX.Element {
  const [style, setStyle] = useState<PlayStyle>(outcome?.round.challenge.style ?? settings.value);
  const top = useTopScores(challengeOf(style).board) ?? outcome?.top ?? [];
  const play = (): void => void startGame(style);
  useScreenKeys({ Enter: play, Escape: showMenu });

  return (
    <main class="page leaderboard">
      <section class="card">
        <div class="heading">
          <h1>{texts.leaderboard.title}</h1>
          <p class="note">{describeStyle(style)}</p>
        </div>
        {outcome ? (
          <Verdict outcome={outcome} />
        ) : (
          <StyleChoices style={style} onChange={(changes) => setStyle({ ...style, ...changes })} />
        )}
        <ScoreTable top={top} freshId={outcome?.entry?.id} />
        <div class="actions">
          <Button
            label={outcome ? texts.leaderboard.playAgain : texts.menu.play}
            shortcut="Enter"
            onPress={play}
            isPrimary
          />
          <Button label={texts.toMenu} shortcut="Escape" onPress={showMenu} />
        </div>
      </section>
    </main>
  );
}
