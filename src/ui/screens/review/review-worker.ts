import type { AnyReplay } from '../../../formats/replay/replay';
import { loadSandboxFor } from '../../../rulesets/scripts/fetch-sandbox';
import type { Ranking } from '../../../runtime/leaderboards/ranking';
import { fullReviewOf, type FullReview } from '../../../runtime/review/review';
import { serve } from '../../stores/threads';

export async function review(replay: AnyReplay, ranking?: Ranking): Promise<FullReview> {
  await loadSandboxFor(replay);
  return fullReviewOf(replay, (done, total) => void page.onProgress(done / total), ranking);
}

const page = serve<{ onProgress: (share: number) => void }>(review);
