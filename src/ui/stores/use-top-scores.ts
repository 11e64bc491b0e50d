import type { Score } from '../../formats/score';
import type { Leaderboard } from '../../game/ranking';
import { scores } from './saves';
import { useLoaded } from './use-loaded';

/** A leaderboard's entries, or null while they load. */
export function useTopScores(leaderboard: Leaderboard): readonly Score[] | null {
  return useLoaded(leaderboard.key, () => scores.top(leaderboard));
}
