import { checkKeys, refusal } from '../params';
import { checkWords, type Words } from './words';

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

export function checkKey(name: string, declared: unknown): void {
  const fields = checkKeys(name, declared, ['label', 'key', 'button', 'sameAs', 'isHeld']);
  const { label, key = [], button = [], sameAs = [] } = fields;
  const areAll = (inputs: unknown, pattern: RegExp): boolean =>
    [inputs].flat().every((input) => typeof input === 'string' && pattern.test(input));
  checkWords(`${name}.label`, label);
  if (!areAll(key, /^[A-Z][A-Za-z\d]+$/)) throw refusal(`${name}.key`, 'a key\'s code, such as "KeyV"', key);
  if (!areAll(button, /^(b\d+|a\d+[+-])$/)) throw refusal(`${name}.button`, 'a button, such as "b10" or "a3-"', button);
  if (!Array.isArray(sameAs)) throw refusal(`${name}.sameAs`, 'a list of actions', sameAs);
}
