import type { JSX } from 'preact';
import { texts } from '../../../locales/en/core';
import { formatResult } from '../../../locales/format';
import { lead, PLACES } from '../../../runtime/leaderboards/ranking';
import { PostGame } from '../../online/post-game';
import { sharedBoardOf } from '../../online/tickets';
import type { Outcome } from '../../play/active-game';
import { describeStyle, rankingName } from '../../play/mode-words';
import { goUp, showMenu, showReplay, showReview } from '../../route/route';
import { useAnnouncement } from '../../stores/notices';
import { settings } from '../../stores/saves';
import { hasServer } from '../../stores/server';
import { useTopScores } from '../../stores/use-loaded';
import { Button } from '../../widgets/button';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { ScoreTable } from '../records/score-table';
import { Summary } from './summary';

/** A game's result, with its leaderboard. */
export function ResultScreen({ outcome }: { outcome: Outcome }): JSX.Element {
  const { active, result, replay } = outcome;
  const { adapter, loop, style, leaderboard, again } = active;
  const top = useTopScores(leaderboard) ?? outcome.top;
  const isRanked = leaderboard.rankedBy !== 'nothing';
  const watch = replay ? (): void => showReplay(result.id, replay) : undefined;
  const review = replay && 'well' in replay ? (): void => showReview(result.id, replay) : undefined;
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
        {replay && !outcome.unranked && (
          <PostGame replay={replay} isShared={hasServer.value && sharedBoardOf(leaderboard) !== undefined} />
        )}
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

function explain({ active, result, unranked, top }: Outcome): string {
  if (unranked) return texts.leaderboard.unranked[unranked];
  const place = top.findIndex(({ id }) => id === result.id) + 1;
  if (place > 0) return place === 1 ? texts.newRecord : texts.nameEntry.place(place);
  const fifth = top.at(PLACES - 1);
  if (!fifth) return '';
  const gap = -lead(active.leaderboard, result, fifth);
  if (gap === 0) return texts.leaderboard.tied;
  const { figure } = active.leaderboard;
  if (figure) return texts.leaderboard.shortBy(formatResult(active.leaderboard, { score: gap, timeMs: gap }));
  return active.leaderboard.rankedBy === 'time' ? texts.leaderboard.slowerBy(gap) : texts.leaderboard.missedBy(gap);
}

/** How the game just played did on the leaderboard. */
function Verdict({ outcome }: { outcome: Outcome }): JSX.Element {
  const { leaderboard } = outcome.active;
  const isUnfinished = leaderboard.rankedBy === 'time' && outcome.active.loop.game.world.clock.status !== 'won';
  const usual = leaderboard.rankedBy === 'time' ? texts.leaderboard.yourTime : texts.leaderboard.yourScore;
  const caption = leaderboard.figure ? rankingName(leaderboard) : usual;
  const result = isUnfinished ? texts.leaderboard.noFinish : formatResult(leaderboard, outcome.result);
  useAnnouncement(`${caption}: ${result}. ${explain(outcome)}`);
  return (
    <div class="verdict">
      <span class="caption">{caption}</span>{' '}
      <strong class="headline">
        {outcome.result.grade && <b class="grade">{outcome.result.grade}</b>} {result}
      </strong>
      <p>{explain(outcome)}</p>
    </div>
  );
}
