import type { FunctionComponent } from 'preact';
import type { Action } from '../rules/actions';
import type { HudProps } from './hud/hud-props';
import type { GameSounds } from './sound/game-audio';
import type { Stage } from './stage/stage';

/** How one of the games is shown, heard and steered. It has one canvas, and so serves one player at a time. */
export interface GameDisplay {
  readonly stage: Stage;
  /** The stage with all that is around it. */
  readonly Hud: FunctionComponent<HudProps>;
  readonly createSounds: () => GameSounds;
  /** The game's own action for each binding, if it has other names for them. */
  readonly actions?: Readonly<Partial<Record<Action, string>>>;
}
