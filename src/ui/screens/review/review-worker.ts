import type { AnyReplay } from '../../../formats/replay/replay';
import { fullReviewOf, type FullReview } from '../../../runtime/review/review';
import { serve } from '../../stores/threads';

export const review = (replay: AnyReplay): FullReview =>
  fullReviewOf(replay, (done, total) => void page.onProgress(done / total));

const page = serve<{ onProgress: (share: number) => void }>(review);
