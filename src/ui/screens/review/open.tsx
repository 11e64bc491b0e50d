import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { problem } from '../../../formats/reading/problems';
import type { AnyReplay } from '../../../formats/replay/replay';
import { replayTexts } from '../../../locales/en/replays';
import { reviewTexts } from '../../../locales/en/review';
import { reasonOf } from '../../../locales/reason';

import type { Ranking } from '../../../runtime/leaderboards/ranking';
import type { FullReview } from '../../../runtime/review/review';
import { keepAccuracy } from '../../../storage/match-store';
import { findReplay, recordedGame } from '../../play/recorded-game';
import { route, type ReviewedBoard, type Route } from '../../route/route';
import { tell } from '../../stores/notices';
import { withProgress } from '../../stores/overlays';
import { database } from '../../stores/saves';
import { keepInTab, readFromTab } from '../../stores/tab-storage';
import { connect } from '../../stores/threads';
import { ReviewScreen } from './review-screen';
import type { review } from './review-worker';
import { worstPieces, type ReviewedGame } from './reviewed-game';
import './review.css';

/** It is still there on coming back from a try. */
let last: ReviewedGame | null = null;

/** Null if the player cancels it. */
function reviewInWorker(replay: AnyReplay, ranking?: Ranking): Promise<FullReview | null> {
  const worker = new Worker(new URL('./review-worker.ts', import.meta.url), { type: 'module' });
  const work = async (onProgress: (share: number) => void): Promise<FullReview> =>
    (await connect<typeof review>(worker, replayTexts.workerFailed, { onProgress }))(replay, ranking);
  return withProgress(reviewTexts.working, work, route).finally(() => worker.terminate());
}

/** A reload loses what the route brought. */
function boardOf(id: string, { board }: Route): ReviewedBoard | null {
  if (board) keepInTab('reviewed', { id, board });
  return (
    board ??
    readFromTab('reviewed', (kept: { id: string; board: ReviewedBoard }) => (kept.id === id ? kept.board : null))
  );
}

export async function openReview(id: string, route: Route): Promise<JSX.Element | null> {
  try {
    if (last?.id !== id) {
      const replay = await findReplay(id, route);
      if ('level' in replay) throw problem('noReviewOfPegs');
      const { leaderboard } = await recordedGame(replay);
      const review = await reviewInWorker(replay, leaderboard);
      if (!review) return null;
      if (review.accuracy === null) throw new Error(reviewTexts.noPieces);
      last = { id, replay, leaderboard, review, shown: signal(worstPieces(review).at(0) ?? 0) };
    }
    const { about, matchId } = boardOf(id, route) ?? {};
    await keepAccuracy(database, matchId ? 'matches' : 'games', matchId ?? id, last.review.accuracy ?? 0);
    return <ReviewScreen key={last} game={last} about={about} />;
  } catch (error) {
    tell(reviewTexts.notReviewed(reasonOf(error)));
    return null;
  }
}
