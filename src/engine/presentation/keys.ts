import { type Words } from './words';

/** How a player gives one of a system's actions. The player can bind it to something else in the settings. */
export interface KeyDeclaration {
  /** Its name in the key guide, in the settings and on its touch button. */
  readonly label: Words;
  /** As `KeyboardEvent.code` names it, such as `KeyV`. If that is in use, it gets a spare one. */
  readonly key?: string | readonly string[];
  /** `b10` is button 10 of a standard gamepad, and `a3-` the negative half of axis 3. Without one, it gets a spare. */
  readonly button?: string | readonly string[];
  /** In place of `key` and `button`: standard actions, whose keys and buttons it then has. */
  readonly sameAs?: readonly string[];
  /** For `soft-drop`: a finger that drags down holds it, in place of tapping it once a row. */
  readonly isHeld?: boolean;
}
