import { judge } from '../../../bot/judge';
import { wordsOfReason } from '../../../bot/reasons';
import { say } from '../../../locales/chosen-language';
import { reviewTexts } from '../../../locales/en/review';
import { moveOfEvent } from '../../../runtime/review/played-pieces';
import type { RecordedGame } from '../../play/recorded-game';
import { playFrom } from '../../play/resume-game';
import { route } from '../../route/route';
import type { ReviewedGame } from './reviewed-game';

/** Opens a piece as practice. Its piece is graded each time that it locks, so an undo gives another try. */
export function tryAgain({ replay, leaderboard, review }: ReviewedGame, index: number): Promise<void> {
  const { situation, startMs } = review.pieces[index];
  const watch = ({ game, timeline }: RecordedGame): void =>
    game.listen((event) => {
      const move = moveOfEvent(game, event);
      const lockMs = timeline.nowMs;
      // An undo plays earlier locks again on its way, and may go back to before this piece.
      const isThisPiece = (): boolean =>
        timeline.locks.length === index + 1 &&
        timeline.locks[index] === lockMs &&
        (index === 0 || timeline.locks[index - 1] === review.pieces[index - 1].lockMs);
      if (!move || !isThisPiece()) return;
      // After this frame, in which the lock takes the coach's last advice away.
      requestAnimationFrame(() =>
        setTimeout(() => {
          const coach = route.peek().active?.coach;
          if (!coach || !isThisPiece()) return;
          const { grade, reason } = judge(situation, move);
          const why = reason && grade !== 'good' ? reviewTexts.because(say(wordsOfReason(reason))) : '';
          coach.advice.value = {
            squares: [],
            remark: `${reviewTexts.verdicts[grade]} ${why} ${reviewTexts.undoToRetry}`,
          };
        }),
      );
    });
  return playFrom(replay, leaderboard, startMs, watch);
}
