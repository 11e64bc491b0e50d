import type { FunctionComponent } from 'preact';
import type { AnyReplay } from '../../formats/replay';
import type { Run } from '../../game/run';
import type { Milestones } from '../../game/timeline';
import type { Action } from '../../rules/actions';
import type { Controls } from '../play/controls';
import type { Show } from '../play/use-frames';

/** How a game other than the falling-block one is shown and steered, in play and in the viewer. */
export interface Table {
  /** Without `controls`, it is only watched. */
  readonly Arena: FunctionComponent<{ show: Show; controls?: Controls; hint?: string }>;
  /** The game's own action for each of the player's bindings. */
  readonly actions: Readonly<Partial<Record<Action, string>>>;
  readonly milestones: Milestones;
  /** The game that a replay of its begins with. */
  readonly gameAtStart: (replay: AnyReplay) => Run;
  /** Says that a game is now the one in play, which frees the one before. */
  readonly putInPlay: (game: Run) => void;
}
