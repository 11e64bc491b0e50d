import type { Settings } from '../../formats/settings';
import { leaderboardOf, type Leaderboard } from '../../game/ranking';
import classic from '../../modes/classic';
import type { Mode } from '../../modes/support/mode';
import type { Rules } from '../../modes/support/ruleset';

/** The settings that choose what is played, and so which leaderboard it counts for. */
export type PlayStyle = Pick<Settings, 'drops' | 'preview'>;

export interface Challenge {
  readonly style: PlayStyle;
  readonly mode: Mode;
  readonly rules: Rules;
  readonly board: Leaderboard;
}

export function challengeOf({ drops, preview }: PlayStyle): Challenge {
  const rules = { drops, previews: preview ? 1 : 0 };
  return { style: { drops, preview }, mode: classic, rules, board: leaderboardOf(classic, rules) };
}
