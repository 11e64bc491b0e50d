import type { FunctionComponent } from 'preact';
import type { HudProps } from './hud/hud-props';
import type { Stage } from './stage/stage';

/** How one of the games is shown. It has one canvas, and so serves one player at a time. */
export interface GameDisplay {
  readonly stage: Stage;
  /** The stage with all that is around it. */
  readonly Hud: FunctionComponent<HudProps>;
}
