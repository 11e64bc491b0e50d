import type { Score } from '../../formats/saves/score';
import type { Mode } from '../../rulesets/mode';
import { LEVEL_PREFIX } from '../../rulesets/mode-prefixes';

export const PLACES = 5;

export interface Leaderboard {
  readonly key: string;
  readonly rankedBy: Mode['rankedBy'];
  readonly figure?: Mode['figure'];
}

export type Ranking = Omit<Leaderboard, 'key'>;

/** The name of the mode in a leaderboard's key. */
export function modeOfLeaderboard(key: string): string {
  if (key.startsWith('level@')) return LEVEL_PREFIX;
  return /^(.*)@[\da-f]{16}$/s.exec(key)?.[1] ?? key.split('?')[0];
}

/** How much better `a` is than `b`, in points or milliseconds. */
export function lead({ rankedBy }: Leaderboard, a: Pick<Score, 'score' | 'timeMs'>, b: Score): number {
  return rankedBy === 'time' ? b.timeMs - a.timeMs : a.score - b.score;
}

/** The best entries, best first. A tie ranks below the older entry. */
export function topOf(leaderboard: Leaderboard, scores: readonly Score[]): Score[] {
  return scores.toSorted((a, b) => lead(leaderboard, b, a) || a.playedAt - b.playedAt).slice(0, PLACES);
}
