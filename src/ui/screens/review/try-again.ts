import { judge } from '../../../bot/judge';
import { wordsOfReason } from '../../../bot/reason-words';
import { moveOfEvent } from '../../../game/review/turns';
import type { RecordedGame } from '../../flows/recorded-game';
import { playFrom } from '../../flows/resume-game';
import { route } from '../../flows/route';
import { say } from '../../i18n/declared';
import { reviewTexts } from '../../i18n/review-texts';
import type { ReviewedGame } from './reviewed-game';

/** Opens a turn as practice. Its piece is graded each time that it locks, so an undo gives another try. */
export function tryAgain({ replay, leaderboard, review }: ReviewedGame, index: number): Promise<void> {
  const { situation, startMs } = review.turns[index];
  const watch = ({ game, timeline }: RecordedGame): void =>
    game.listen((event) => {
      const move = moveOfEvent(game, event);
      if (!move || timeline.locks.length !== index + 1) return;
      // After this frame, in which the lock takes the coach's last advice away.
      requestAnimationFrame(() =>
        setTimeout(() => {
          const coach = route.peek().active?.coach;
          const { grade, reason } = judge(situation, move);
          const why = reason && grade !== 'good' ? reviewTexts.because(say(wordsOfReason(reason))) : '';
          if (coach)
            coach.advice.value = {
              squares: [],
              remark: `${reviewTexts.verdicts[grade]} ${why} ${reviewTexts.undoToRetry}`,
            };
        }),
      );
    });
  return playFrom(replay, leaderboard, startMs, watch);
}
