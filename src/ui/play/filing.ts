import type { ParamValue } from '../../engine/params';
import type { GameName } from '../../formats/level/level';
import type { Goal } from '../../rulesets/goals';
import type { Leaderboard } from '../../runtime/leaderboards/ranking';

/** A mode's name and the options chosen for it, which decide the leaderboard that a game counts for. */
export interface PlayStyle {
  readonly mode: string;
  readonly options: Readonly<Record<string, ParamValue>>;
}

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
  /** Its goal, where the solver can show a way there. It is not saved. */
  readonly goal?: Goal;
}

/** For a game that has no choices in the menu, as a level has none. */
export function styleNamed(mode: string): PlayStyle {
  return { mode, options: {} };
}
