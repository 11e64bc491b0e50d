import { type Params } from '../params';
import type { World } from '../world';
import type { Computed, ViewContext } from './view-context';
import { type Words } from './words';

/** A figure through a game, oldest first. */
export type Series = readonly (readonly [timeMs: number, value: number])[];

/** What a stat is told. `best` is the game to beat, if there is one. In a match's list, `player` is the index of the seat that it is shown at. */
export type StatContext<P extends Params = Params, S extends object = object> = ViewContext<P, S> & {
  readonly best?: { readonly pace: Series } | null;
  readonly player?: number;
};

/** A figure of a system's, for the HUD, the result and `game.stats()`. */
export interface StatDeclaration<C = StatContext> {
  readonly label: Computed<Words, [World, C]>;
  /** A number or a text. While it is null, the stat is not shown. */
  readonly value: (world: World, context: C) => number | Words | null;
  /** For a number: how it went. The result plots that, and simulated games are compared by the number. */
  readonly series?: (world: World, context: C) => Series;
  /** A `time` is in milliseconds. So is a `gap`, which is shown with its sign, and is good when it is below 0. */
  readonly format?: 'number' | 'percent' | 'time' | 'gap';
  readonly decimals?: number;
  /** With this it is a meter, which is full at this value. */
  readonly max?: Computed<number, [World, C]>;
  /** For a meter: a word on how it stands, and a remark in smaller type. */
  readonly status?: (world: World, context: C) => Words | null;
  readonly remark?: (world: World, context: C) => Words | null;
  /** For a meter in several colours: where each ends, and its hue. */
  readonly bands?: readonly { readonly upTo: number; readonly hue: number }[];
  /** The default is both the HUD and the result. With `plot`, only its series is shown. */
  readonly shownIn?: 'hud' | 'result' | 'plot';
  /** A heading in the result, under which it is listed unless it is 0. It is then not on the HUD. */
  readonly group?: Words;
  /** Lower comes first. A goal has −30, the score −20 and the clock 10. Above 10, it gives way where room is short. */
  readonly order?: number;
  /** The names of stats whose place it takes on the HUD. */
  readonly replaces?: readonly string[];
}

/** A stat as it stands now. */
export interface StatReading extends Omit<StatDeclaration, 'label' | 'value' | 'max' | 'status' | 'remark'> {
  readonly system: string;
  readonly name: string;
  readonly label: Words;
  readonly value: number | Words;
  readonly order: number;
  readonly max?: number;
  readonly status?: Words | null;
  readonly remark?: Words | null;
}

export const isOnHud = ({ shownIn = 'hud', group }: Pick<StatDeclaration, 'shownIn' | 'group'>): boolean =>
  shownIn === 'hud' && !group;
