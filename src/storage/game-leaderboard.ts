import type { AnyReplay } from '../formats/replay/replay';
import type { PastGame } from '../formats/saves/past-game';
import type { Score } from '../formats/saves/score';
import type { Mode } from '../rulesets/mode';
import { TUNED_PREFIX } from '../rulesets/mode-prefixes';
import { leaderboardOf } from '../runtime/leaderboards/leaderboard-keys';
import type { Leaderboard } from '../runtime/leaderboards/ranking';
import { leaderboardOfReplay } from '../runtime/leaderboards/replay-leaderboard';

interface Clues {
  readonly entry?: Score | null;
  readonly replay?: AnyReplay | null;
  readonly rulesets: readonly Mode[];
}

/** Version 1 stored only the name of a game's ruleset, which may stand for other rules by now. */
export const lacksBoard = ({ board, mode }: PastGame): boolean => board === null && mode.startsWith(TUNED_PREFIX);

/** The leaderboard of such a game: that of its entry, or else of its replay, or else of the ruleset with its name. */
export function findBoard({ mode }: PastGame, { entry, replay, rulesets }: Clues): Leaderboard | null {
  const ofReplay = replay && 'well' in replay ? leaderboardOfReplay(replay, rulesets) : null;
  if (entry) {
    const listed = rulesets.map((each) => leaderboardOf(each)).find(({ key }) => key === entry.board);
    return { key: entry.board, rankedBy: (listed ?? ofReplay)?.rankedBy ?? 'score' };
  }
  const named = rulesets.find(({ name }) => name === mode);
  return ofReplay ?? (named ? leaderboardOf(named) : null);
}
