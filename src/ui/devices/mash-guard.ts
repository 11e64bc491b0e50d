import { commandOfKey, isShortcut } from './keyboard';

/** How long the game's keys must have been still before the result listens to the keyboard. */
const QUIET_MS = 500;

let isEnding = false;
let quietAtMs = 0;
/** Keys that went down behind the guard and are still down: the system may go on repeating them. */
const swallowed = new Set<string>();

/** Keeps the last keys of a game from skipping its result or typing into the name field. */
export function raiseMashGuard(): void {
  isEnding = true;
}

/** From here on the guard lasts only as long as the mashing does. */
export function relaxMashGuard(): void {
  isEnding = false;
}

export function installMashGuard(): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    // Function keys reload the page and open the browser's tools.
    if (isShortcut(event) || /^F\d/.test(event.code)) return;
    if (!event.repeat) swallowed.delete(event.code);
    if (!isEnding && event.timeStamp >= quietAtMs && !swallowed.has(event.code)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    swallowed.add(event.code);
    if (!event.repeat && (isEnding || commandOfKey(event.code))) quietAtMs = event.timeStamp + QUIET_MS;
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    // Space presses a focused button as it comes up.
    if (swallowed.delete(event.code)) event.preventDefault();
  };
  window.addEventListener('keydown', onKeyDown, { capture: true });
  window.addEventListener('keyup', onKeyUp, { capture: true });
}
