import type { Rate, RateQuestion } from '../../bot/solver/rate';
import { findWay } from '../../bot/solver/way';
import { serve } from '../stores/threads';
import { dealSolvable } from '../../runtime/solver/deal';
import { rateOf } from '../../runtime/solver/solve';

export interface SolverListeners {
  readonly onProgress: (share: number) => void;
}

export const jobs = {
  findWay,
  dealSolvable,
  rate: (question: RateQuestion): Promise<Rate> =>
    rateOf(question, { onProgress: (share) => void page.onProgress(share) }),
};

const page = serve<SolverListeners>(jobs);
