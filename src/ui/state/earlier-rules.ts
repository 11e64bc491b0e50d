import type { PastGame } from '../../formats/past-game';
import { leaderboardOf, type Leaderboard } from '../../game/ranking';
import { TUNED_PREFIX } from '../../modes/support/mode';
import { tunedModes } from './modes';

/** The leaderboards of rulesets that were played, and have been replaced or deleted since. */
export function earlierBoardsOf(games: readonly PastGame[]): Leaderboard[] {
  const boards = new Map(
    games.flatMap(({ board }) => (board?.key.startsWith(TUNED_PREFIX) ? [[board.key, board]] : [])),
  );
  for (const mode of tunedModes.value) boards.delete(leaderboardOf(mode, {}).key);
  return [...boards.values()];
}
