import type { Signal } from '@preact/signals';
import { isFault, judge } from '../../../bot/judge';
import { wordsOfReason } from '../../../bot/reasons';
import type { Replay } from '../../../formats/replay/replay';
import { say } from '../../../locales/chosen-language';
import { reviewTexts } from '../../../locales/en/review';
import { positionOf } from '../../../runtime/bot/own-mind';
import type { Leaderboard } from '../../../runtime/leaderboards/ranking';
import { judgeByTries } from '../../../runtime/review/judge-by-tries';
import { moveOfEvent } from '../../../runtime/review/played-pieces';
import { isJudgedFast, type FullReview } from '../../../runtime/review/review';
import type { RecordedGame } from '../../play/recorded-game';
import { playFrom } from '../../play/resume-game';
import { route } from '../../route/route';

export interface ReviewedGame {
  readonly id: string;
  readonly replay: Replay;
  readonly leaderboard: Leaderboard;
  readonly review: FullReview;
  /** The piece that is being looked at. */
  readonly shown: Signal<number>;
}

/** The places of the three that cost most. Of a run of blunders, as ends a lost game, the first stands for the rest. */
export function worstPieces({ pieces }: FullReview): number[] {
  const costly = [...pieces.keys()].filter(
    (index) => pieces[index].grade === 'inaccuracy' || isFault(pieces[index].grade),
  );
  const followsBlunder = (index: number): number =>
    Number(pieces.slice(Math.max(index - 3, 0), index).some(({ grade }) => grade === 'blunder'));
  return costly.sort((a, b) => followsBlunder(a) - followsBlunder(b) || pieces[b].loss - pieces[a].loss).slice(0, 3);
}

/** Opens a piece as practice. Its piece is graded each time that it locks, so an undo gives another try. */
export function tryAgain({ replay, leaderboard, review }: ReviewedGame, index: number): Promise<void> {
  const { situation, startMs, player } = review.pieces[index];
  const watch = ({ game, timeline }: RecordedGame): void => {
    const moment = isJudgedFast(game, situation) ? null : positionOf(game, leaderboard, player);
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
          const { grade, reason } = moment
            ? judgeByTries(moment, { situation, move }, review.tapMs)
            : judge(situation, move);
          const why = reason && grade !== 'good' ? reviewTexts.because(say(wordsOfReason(reason))) : '';
          coach.advice.value = {
            squares: [],
            remark: `${reviewTexts.verdicts[grade]} ${why} ${reviewTexts.undoToRetry}`,
          };
        }),
      );
    });
  };
  return playFrom(replay, leaderboard, startMs, watch);
}
