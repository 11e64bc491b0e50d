import type { ComponentChildren, FunctionComponent } from 'preact';
import type { TunedSystem } from '../../engine/slot';
import type { System } from '../../engine/system';
import type { GameName } from '../../formats/level/level';
import type { Level } from '../../formats/level/level-file';
import type { SystemEntry } from '../../formats/ruleset/ruleset-file';
import type { Goal } from '../../rulesets/goals';
import type { Simulation } from '../../runtime/simulation';
import type { LevelTag } from '../play/filing';
import type { Editing } from './editing';

/** What a game puts into the editor's screen. */
export interface EditorParts {
  readonly canvas: ComponentChildren;
  readonly tools: ComponentChildren;
  readonly fields: ComponentChildren;
  readonly shortcuts: Readonly<Record<string, () => void>>;
  /** Uses the tool at the canvas's cursor. */
  readonly onApply: () => void;
  /** The highest target score that is worth a place on the slider. */
  readonly usualScore: number;
  /** The goals to choose from, if not those that both games have. */
  readonly goals?: readonly Goal['kind'][];
  /** Why what was last tried could not be done. */
  readonly complaint?: string | null;
  /** Further ways to share it. */
  readonly exports?: ComponentChildren;
}

/** For levels that carry a list of systems, which the Workbench can edit. */
export interface LevelSystems<L> {
  readonly catalogue: ReadonlyMap<string, System>;
  /** The level without the slips that a list from a file may have. */
  readonly usable: (level: L) => L;
  readonly entriesOf: (level: L) => readonly SystemEntry[];
  /** Null brings back the usual list. */
  readonly withEntries: (level: L, entries: readonly SystemEntry[] | null) => L;
  readonly systemsOf: (level: L) => readonly TunedSystem[];
  /** The fields of a level that its list decides. */
  readonly listFieldsOf: (level: L) => Partial<L>;
}

/** The part of a game's adapter that the picker, the editor and a level's result need. */
export interface GameLevels<L extends Level = Level> {
  readonly game: GameName;
  readonly shipped: readonly L[];
  /** Shipped levels as an earlier release had them. One is listed for a player who has won it. */
  readonly earlier?: readonly L[];
  readonly blank: L;
  readonly Preview: FunctionComponent<{ level: L }>;
  readonly useEditor: (editing: Editing<L>) => EditorParts;
  readonly describeGoal: (level: L) => string;
  readonly describeSupply: (level: L) => string;
  /** Why it can't be played, in words. */
  readonly obstaclesOf: (level: L) => string[];
  readonly createGame: (level: L, seed?: number) => Simulation;
  readonly playDrill?: (level: L, tag: LevelTag) => Promise<void>;
  readonly systems?: LevelSystems<L>;
}
