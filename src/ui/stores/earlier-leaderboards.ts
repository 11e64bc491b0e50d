import type { PastGame } from '../../formats/saves/past-game';
import { TUNED_PREFIX } from '../../rulesets/mode-prefixes';
import { leaderboardOf } from '../../runtime/leaderboards/leaderboard-keys';
import { modeOfLeaderboard, type Leaderboard } from '../../runtime/leaderboards/ranking';
import { tunedModes } from './modes';

export interface EarlierLeaderboard extends Leaderboard {
  /** From 1 for the oldest, where a ruleset has several. */
  readonly number?: number;
  readonly lastPlayedAt: number;
}

/** The leaderboards of rulesets that were played, and have been replaced or deleted since. `games` are newest first. */
export function earlierLeaderboardsOf(games: readonly PastGame[]): EarlierLeaderboard[] {
  const byKey = new Map(
    games
      .toReversed()
      .flatMap(({ board, playedAt }) =>
        board?.key.startsWith(TUNED_PREFIX) ? [[board.key, { ...board, lastPlayedAt: playedAt }]] : [],
      ),
  );
  for (const mode of tunedModes.value) byKey.delete(leaderboardOf(mode).key);
  const all = [...byKey.values()];
  return all.map((leaderboard) => {
    const namesakes = all.filter(({ key }) => modeOfLeaderboard(key) === modeOfLeaderboard(leaderboard.key));
    return namesakes.length > 1 ? { ...leaderboard, number: namesakes.indexOf(leaderboard) + 1 } : leaderboard;
  });
}
