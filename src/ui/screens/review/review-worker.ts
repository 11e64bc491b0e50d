import type { AnyReplay } from '../../../formats/replay';
import { fullReviewOf, type FullReview } from '../../../game/review/review';
import { serve } from '../../flows/threads';

export const review = (replay: AnyReplay): FullReview =>
  fullReviewOf(replay, (done, total) => void page.onProgress(done / total));

const page = serve<{ onProgress: (share: number) => void }>(review);
