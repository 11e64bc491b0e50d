import type { PastGame } from '../../formats/past-game';
import { leaderboardOf } from '../../game/leaderboard-keys';
import type { Leaderboard } from '../../game/ranking';
import { TUNED_PREFIX } from '../../rulesets/mode-prefixes';
import { tunedModes } from './modes';

/** The leaderboards of rulesets that were played, and have been replaced or deleted since. */
export function earlierLeaderboardsOf(games: readonly PastGame[]): Leaderboard[] {
  const leaderboards = new Map(
    games.flatMap(({ board }) => (board?.key.startsWith(TUNED_PREFIX) ? [[board.key, board]] : [])),
  );
  for (const mode of tunedModes.value) leaderboards.delete(leaderboardOf(mode).key);
  return [...leaderboards.values()];
}
