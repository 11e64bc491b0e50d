import type { FunctionComponent } from 'preact';
import type { GameName } from '../../../formats/level';
import type { Level } from '../../../formats/level-file';
import type { LevelTag } from '../../state/route';
import type { Editing } from '../editor/editing';

/** All that the picker, the editor's frame and the result need to know of a game. */
export interface LevelKind<L extends Level = Level> {
  readonly game: GameName;
  readonly shipped: readonly L[];
  readonly blank: L;
  readonly Preview: FunctionComponent<{ level: L }>;
  /** It fills an `EditorFrame` with its own canvas, tools and fields. */
  readonly Editor: FunctionComponent<{ editing: Editing<L> }>;
  readonly describeGoal: (level: L) => string;
  readonly describeSupply: (level: L) => string;
  /** Fetches what the rest needs. */
  readonly load?: () => Promise<unknown>;
  /** A level made of a falling-block game's stack. */
  readonly fromStack?: (board: readonly string[]) => L;
  /** Why it can't be played, in words. */
  readonly obstaclesOf: (level: L) => string[];
  readonly play: (level: L, tag: LevelTag) => Promise<void>;
}
