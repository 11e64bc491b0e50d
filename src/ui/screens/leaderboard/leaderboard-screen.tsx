import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_SETTINGS } from '../../../formats/settings';
import { listGames } from '../../../storage/game-store';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { Button } from '../../parts/button';
import { describeStyle, ModeChoice, StyleChoices } from '../../parts/style-choices';
import { useLoaded } from '../../parts/use-loaded';
import { useTopScores } from '../../parts/use-top-scores';
import { earlierBoardsOf } from '../../state/earlier-rules';
import { challengeOf, uses, type PlayStyle } from '../../state/play-style';
import { route, showMenu, type Outcome, type Route } from '../../state/route';
import { database, settings } from '../../state/saves';
import { shatterOf } from '../../state/shatter';
import { startGame } from '../../state/start-game';
import { texts } from '../../texts/texts';
import { showReplay } from '../open-content';
import { ScoreTable } from './score-table';
import { Summary } from './summary';
import { Verdict } from './verdict';

/** The board that each visit was left at, for coming back from a replay. */
const browsed = new WeakMap<Route, PlayStyle>();

function rankedStyle(style: PlayStyle): PlayStyle {
  return challengeOf(style).mode.rankedBy === 'nothing' ? { ...style, mode: DEFAULT_SETTINGS.mode } : style;
}

/** After a game it shows that game's board. From the menu, every board can be looked through. */
export function LeaderboardScreen({ outcome }: { outcome?: Outcome }): JSX.Element {
  const [style, setStyle] = useState(() => browsed.get(route.peek()) ?? rankedStyle(settings.value));
  browsed.set(route.peek(), style);
  const challenge = outcome?.round.challenge ?? challengeOf(style);
  const ranked = useLoaded('', async () => (outcome ? [] : (await listGames(database)).filter(({ entry }) => entry)));
  const earlierBoards = earlierBoardsOf(ranked ?? []);
  // In the style, an earlier board's key stands in place of a mode's name.
  const earlier = earlierBoards.find(({ key }) => key === style.mode);
  const board = earlier ?? challenge.board;
  const top = useTopScores(board) ?? outcome?.top ?? null;
  const isRanked = board.rankedBy !== 'nothing';
  const change = (changes: Partial<PlayStyle>): void => setStyle({ ...style, ...changes });
  const play = outcome?.round.again ?? ((): void => void (earlier ?? startGame(style)));
  const replay = outcome?.replay;
  const watch = replay ? (): void => showReplay(replay) : undefined;
  const restartKeys = outcome ? settings.value.keys.restart : [];
  const shatter = outcome && shatterOf(outcome.round);
  useScreenKeys({
    KeyW: watch,
    KeyS: shatter,
    ...Object.fromEntries(restartKeys.map((code) => [code, play])),
    Enter: play,
    Escape: showMenu,
  });

  return (
    <main class="page leaderboard" data-browsing={!outcome}>
      <section class="card">
        <div class="heading">
          <h1>{isRanked ? texts.leaderboard.title : texts.leaderboard.result}</h1>
          <p class="note">{earlier ? texts.leaderboard.earlierRules : describeStyle(challenge)}</p>
        </div>
        {outcome ? (
          <Verdict outcome={outcome} />
        ) : (
          <>
            <ModeChoice style={style} onChange={change} onlyRanked earlier={earlierBoards} />
            <StyleChoices style={style} onChange={change} />
          </>
        )}
        {isRanked && <ScoreTable board={board} top={top} freshId={outcome?.entry?.id} />}
        <div class="actions">
          <Button
            label={outcome ? texts.leaderboard.playAgain : texts.menu.play}
            shortcut="Enter"
            isIdle={earlier !== undefined}
            onPress={play}
            isPrimary
          />
          {watch && <Button label={texts.watch} shortcut="KeyW" onPress={watch} />}
          {shatter && <Button label={texts.shatter} shortcut="KeyS" onPress={shatter} />}
          <Button label={texts.toMenu} shortcut="Escape" onPress={showMenu} />
        </div>
      </section>
      {outcome && uses(challenge, 'tally') && <Summary outcome={outcome} />}
    </main>
  );
}
