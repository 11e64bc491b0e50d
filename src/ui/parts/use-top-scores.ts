import type { Score } from '../../formats/score';
import type { Leaderboard } from '../../game/ranking';
import { scores } from '../state/saves';
import { useLoaded } from './use-loaded';

/** A leaderboard's entries, or null while they load. */
export function useTopScores(board: Leaderboard): readonly Score[] | null {
  return useLoaded(board.key, () => scores.top(board));
}
