import type { Command } from '../../formats/settings/bindings';
import { isAction } from '../../geometry/tables/actions';
import type { Devices } from '../../player/input/devices';
import { isShortcut, isTyping } from '../../player/input/keyboard';
import { devices } from '../stores/player-host';

/** How long the game's controls must have been still before the result listens to them. */
const QUIET_MS = 500;

/** A character that was pressed this recently is still being mashed. */
const MASHED_MS = 2500;

let ending: { letsRestart: boolean } | null = null;
let quietAtMs = 0;
/** Those of people who share the keyboard, and so have other keys than the settings'. */
let players: readonly Devices[] = [];

/** Keeps the last keys, buttons and taps of a game from skipping its result or typing into the name field. */
export function raiseMashGuard(options: { letsRestart: boolean; devices?: readonly Devices[] }): void {
  ending = options;
  players = options.devices ?? [];
}

/** From here on the guard lasts only as long as the mashing does. */
export function relaxMashGuard(): void {
  ending = null;
}

/** An `action` is what gets mashed. `text` is any other character, and `other` the rest, such as Enter. */
type Press = 'action' | 'restart' | 'text' | 'other';

/** Whether a press may act. Once the result shows, only more mashing keeps the guard up, and typing ends it. */
export function passesMashGuard(atMs: number, press: Press): boolean {
  if (ending ? press === 'restart' && ending.letsRestart : press === 'text') {
    ending = null;
    quietAtMs = 0;
  }
  if (!ending && atMs >= quietAtMs) return true;
  if (ending || press !== 'other') quietAtMs = atMs + QUIET_MS;
  return false;
}

export function pressOf(command: Command | undefined): Press {
  return command === 'restart' ? command : command && isAction(command) ? 'action' : 'other';
}

export function installMashGuard(): void {
  /** Keys that went down behind the guard and are still down: the system may go on repeating them. */
  const swallowed = new Set<string>();
  /** When each character was last pressed outside a text box, or swallowed in one. */
  const mashedAtMs = new Map<string, number>();
  let swallowsClick = false;
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    // Function keys reload the page and open the browser's tools.
    if (isShortcut(event) || /^F\d/.test(event.code)) return;
    const command = [...players, devices].map((each) => each.commandOfKey(event.code)).find(Boolean);
    // In the name's box a letter that plays the game is text too, unless it is one of those that were being mashed.
    const isFresh = isTyping(event) && event.timeStamp - (mashedAtMs.get(event.key) ?? -Infinity) > MASHED_MS;
    const isText = (isFresh || (command !== 'pause' && pressOf(command) === 'other')) && /^\S$/u.test(event.key);
    const passes = event.repeat
      ? !ending && !swallowed.has(event.code)
      : passesMashGuard(event.timeStamp, isText ? 'text' : pressOf(command));
    if (!passes || !isTyping(event)) mashedAtMs.set(event.key, event.timeStamp);
    if (passes) {
      swallowed.delete(event.code);
      swallowsClick = false;
    } else {
      swallowed.add(event.code);
      swallow(event);
    }
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    // Space presses a focused button as it comes up.
    if (swallowed.delete(event.code)) event.preventDefault();
  };
  const onPointerDown = (event: PointerEvent): void => {
    swallowsClick = event.pointerType !== 'mouse' && !passesMashGuard(event.timeStamp, 'action');
  };
  const onClick = (event: MouseEvent): void => {
    if (swallowsClick && event.isTrusted) swallow(event);
  };
  window.addEventListener('keydown', onKeyDown, { capture: true });
  window.addEventListener('keyup', onKeyUp, { capture: true });
  window.addEventListener('pointerdown', onPointerDown, { capture: true });
  window.addEventListener('click', onClick, { capture: true });
}
