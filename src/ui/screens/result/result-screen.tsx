import type { JSX } from 'preact';
import { texts } from '../../../locales/en/core';
import { PostGame } from '../../online/post-game';
import type { Outcome } from '../../play/active-game';
import { describeStyle } from '../../play/mode-words';
import { goUp, showMenu, showReplay, showReview } from '../../route/route';
import { settings } from '../../stores/saves';
import { useTopScores } from '../../stores/use-loaded';
import { Button } from '../../widgets/button';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { ScoreTable } from '../records/score-table';
import { Summary } from './summary';
import { Verdict } from './verdict';

/** A game's result, with its leaderboard. */
export function ResultScreen({ outcome }: { outcome: Outcome }): JSX.Element {
  const { active, result, replay } = outcome;
  const { adapter, loop, style, leaderboard, again } = active;
  const top = useTopScores(leaderboard) ?? outcome.top;
  const isRanked = leaderboard.rankedBy !== 'nothing';
  const watch = replay ? (): void => showReplay(result.id, replay) : undefined;
  const review = replay && adapter.hasCoach ? (): void => showReview(result.id, replay) : undefined;
  const shatter = adapter.shatterOf?.(loop.game);
  useScreenKeys({
    KeyW: watch,
    KeyV: review,
    KeyS: shatter,
    ...Object.fromEntries(settings.value.keys.restart.map((code) => [code, again])),
    Enter: again,
    Escape: showMenu,
    Back: goUp,
  });

  return (
    <main class="page leaderboard">
      <section class="card">
        <div class="heading">
          <h1>{isRanked ? texts.leaderboard.title : texts.leaderboard.result}</h1>
          <p class="note">{describeStyle(style)}</p>
        </div>
        <Verdict outcome={{ ...outcome, top }} />
        {replay && !outcome.unranked && <PostGame replay={replay} />}
        {isRanked && <ScoreTable leaderboard={leaderboard} top={top} freshId={result.id} />}
        <div class="actions">
          <Button label={texts.leaderboard.playAgain} shortcut="Enter" onPress={again} isPrimary />
          {watch && <Button label={texts.watch} shortcut="KeyW" onPress={watch} />}
          {review && <Button label={texts.review} shortcut="KeyV" onPress={review} />}
          {shatter && <Button label={texts.shatter} shortcut="KeyS" onPress={shatter} />}
          <Button label={texts.toMenu} shortcut="Escape" onPress={showMenu} />
        </div>
      </section>
      <Summary outcome={outcome} />
    </main>
  );
}
