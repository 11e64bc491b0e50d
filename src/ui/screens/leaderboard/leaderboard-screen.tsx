import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_SETTINGS } from '../../../formats/settings';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { Button } from '../../parts/button';
import { describeStyle, ModeChoice, StyleChoices } from '../../parts/style-choices';
import { useTopScores } from '../../parts/use-top-scores';
import { challengeOf, uses, type PlayStyle } from '../../state/play-style';
import { showMenu, type Outcome } from '../../state/route';
import { settings } from '../../state/saves';
import { startGame } from '../../state/start-game';
import { texts } from '../../texts/en';
import { ScoreTable } from './score-table';
import { Summary } from './summary';
import { Verdict } from './verdict';

function rankedStyle(style: PlayStyle): PlayStyle {
  return challengeOf(style).mode.rankedBy === 'nothing' ? { ...style, mode: DEFAULT_SETTINGS.mode } : style;
}

/** After a game it shows that game's board. From the menu, every board can be looked through. */
export function LeaderboardScreen({ outcome }: { outcome?: Outcome }): JSX.Element {
  const [style, setStyle] = useState(() => outcome?.round.challenge.style ?? rankedStyle(settings.value));
  const challenge = challengeOf(style);
  const top = useTopScores(challenge.board) ?? outcome?.top ?? [];
  const isRanked = challenge.mode.rankedBy !== 'nothing';
  const change = (changes: Partial<PlayStyle>): void => setStyle({ ...style, ...changes });
  const play = (): void => void startGame(style);
  const restartKeys = outcome ? settings.value.keys.restart : [];
  useScreenKeys({ ...Object.fromEntries(restartKeys.map((code) => [code, play])), Enter: play, Escape: showMenu });

  return (
    <main class="page leaderboard" data-browsing={!outcome}>
      <section class="card">
        <div class="heading">
          <h1>{isRanked ? texts.leaderboard.title : texts.leaderboard.result}</h1>
          <p class="note">{describeStyle(style)}</p>
        </div>
        {outcome ? (
          <Verdict outcome={outcome} />
        ) : (
          <>
            <ModeChoice style={style} onChange={change} onlyRanked />
            <StyleChoices style={style} onChange={change} />
          </>
        )}
        {isRanked && <ScoreTable board={challenge.board} top={top} freshId={outcome?.entry?.id} />}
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
      {outcome && uses(challenge, 'tally') && <Summary outcome={outcome} />}
    </main>
  );
}
