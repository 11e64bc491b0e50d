import { problemOf, type Problem } from '../../../formats/problems';
import type { AnyReplay } from '../../../formats/replay';
import { fullReviewOf, type FullReview } from '../../../game/review/review';

export type ReviewReport =
  | { readonly isReady: true }
  | { readonly share: number }
  | { readonly review: FullReview }
  | { readonly message: string; readonly problem: Problem | null };

const report = (message: ReviewReport): void => self.postMessage(message);

self.addEventListener('message', ({ data }: MessageEvent<AnyReplay>) => {
  try {
    report({ review: fullReviewOf(data, (done, total) => report({ share: done / total })) });
  } catch (error) {
    report({ message: (error as Error).message, problem: problemOf(error) });
  }
});
// A replay that came while the imports were loading would be lost.
report({ isReady: true });
