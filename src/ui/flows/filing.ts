import type { GameName } from '../../formats/level';
import { DEFAULT_SETTINGS, type Settings } from '../../formats/settings';
import type { Leaderboard } from '../../game/ranking';

/** The settings that choose what is played, and so which leaderboard it counts for. */
export type PlayStyle = Pick<Settings, 'mode' | 'drops' | 'preview' | 'startLevel'>;

/** What a game's save, score and line in the history are filed under. */
export interface Filing {
  readonly style: PlayStyle;
  readonly leaderboard: Leaderboard;
}

/** Which level a game is of. A test is one that the editor started. */
export interface LevelTag {
  readonly game: GameName;
  readonly id: string;
  readonly hint: string;
  readonly isTest: boolean;
}

/** For a game that has no choices in the menu, as a level has none. */
export function styleNamed(mode: string): PlayStyle {
  const { drops, preview, startLevel } = DEFAULT_SETTINGS;
  return { mode, drops, preview, startLevel };
}
