import { type Params } from '../params';
import type { World } from '../world';
import { type CueDeclaration } from './cues';
import { type KeyDeclaration } from './keys';
import { type LookDeclaration } from './looks';
import { type StatContext, type StatDeclaration } from './stats';
import type { ViewContext } from './view-context';
import type { Words } from './words';

/** What a system shows, binds and plays. None of it is state, or decides a leaderboard. `E` has the data of each cue's event. */
export interface Presentation<
  P extends Params = Params,
  S extends object = object,
  E extends readonly object[] = readonly object[],
> {
  readonly stats: Readonly<Record<string, StatDeclaration<StatContext<P, S>>>>;
  /** By action. */
  readonly keys: Readonly<Record<string, KeyDeclaration>>;
  readonly looks: readonly LookDeclaration<ViewContext<P, S>>[];
  readonly cues: { readonly [Index in keyof E]: CueDeclaration<E[Index]> };
  /** The words over the well once the game is over, if this system is why it ended. */
  readonly banner: (world: World, context: ViewContext<P, S>) => Words | null;
  /** How heated the game is, from 1 to 20, for the music's speed and the backdrop. If no system says, the level does. */
  readonly tempo: (world: World, context: ViewContext<P, S>) => number | null;
  /** A hint for the bot: how good the position is, in rows cleared. The bot needs none. */
  readonly worth: (world: World, context: ViewContext<P, S>) => number | null;
}

export const NO_PRESENTATION: Presentation = {
  stats: {},
  keys: {},
  looks: [],
  cues: [],
  banner: () => null,
  tempo: () => null,
  worth: () => null,
};
