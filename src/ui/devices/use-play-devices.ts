import { useLayoutEffect } from 'preact/hooks';
import { ALWAYS_PAUSES, type Command } from '../../formats/bindings';
import { isAction } from '../../rules/actions';
import type { Coach } from '../play/coach';
import type { Controls } from '../play/controls';
import { SUSTAINED } from '../play/early-inputs';
import type { PauseReason } from '../play/session';
import { hasOverlay } from '../state/overlays';
import { commandOfButton, listenToGamepads, padInputsDown } from './gamepad';
import { worksMenus } from './gamepad-menus';
import { commandOfKey, isPageKey, isShortcutInPlay } from './keyboard';
import { keysDown } from './keys-down';

const REFLEX_MS = 400;
const SURPRISES: readonly PauseReason[] = ['stall', 'picture', 'failure', 'lost'];

interface Handlers {
  readonly togglePause: () => void;
  readonly restart: () => void;
  /** For a well among other controls: what Escape and Start do instead of pausing. */
  readonly leave?: () => void;
  /** In unranked play. */
  readonly coach?: Coach | null;
}

/** Connects the keyboard and gamepads to a game. While it is paused, they are left to the menu but for what is no action. */
export function usePlayDevices(
  controls: Controls,
  { togglePause, restart, leave = togglePause, coach }: Handlers,
): void {
  useLayoutEffect(() => {
    const { session } = controls;
    const isPaused = (): boolean => session.phase.peek() === 'paused';
    const applies = (command: Command, isMenuInput: boolean): boolean => {
      if (command === 'mute') return false;
      if (isAction(command)) return !isPaused();
      const exists = command === 'pause' || command === 'restart' || Boolean(coach?.offers(command));
      return exists && !(isPaused() && isMenuInput);
    };

    // A player who did not ask for the pause is still playing, and those keys must not work its menu.
    let calmAtMs = 0;
    const isReflex = (command: Command | undefined, atMs: number): boolean => {
      if (!isPaused() || !command || !isAction(command) || atMs >= calmAtMs) return false;
      calmAtMs = atMs + REFLEX_MS;
      return true;
    };
    const obey = (source: string, command: Command, atMs: number): void => {
      if (source === ALWAYS_PAUSES.keys || source.endsWith(`:${ALWAYS_PAUSES.buttons}`)) leave();
      else if (command === 'pause') togglePause();
      else if (command === 'restart') restart();
      else if (isAction(command)) controls.down(source, command, atMs);
      else if (command !== 'mute') coach?.obey(command);
    };

    // What was pressed before the countdown, as with the other hand on R, is never announced again.
    const stopCharging = session.phase.subscribe((phase) => {
      if (phase === 'paused') calmAtMs = SURPRISES.includes(session.pauseReason) ? performance.now() + REFLEX_MS : 0;
      if (phase !== 'countdown') return;
      const keys = [...keysDown].map(([code, atMs]) => ({ source: code, atMs, command: commandOfKey(code) }));
      const buttons = padInputsDown().map((input) => ({ ...input, command: commandOfButton(input.name) }));
      for (const { source, command, atMs } of [...keys, ...buttons]) {
        if (SUSTAINED.some((action) => action === command) && command) obey(source, command, atMs);
      }
    });

    const onKeyDown = (event: KeyboardEvent): void => {
      const { code, timeStamp } = event;
      // macOS sends no key-up for other keys while Command is down.
      if (event.key === 'Meta') controls.releaseAll(timeStamp);
      const command = commandOfKey(code);

      if (hasOverlay() || event.defaultPrevented || isShortcutInPlay(event)) return;
      if (!isPaused() && isPageKey(code) && code !== 'Tab') event.preventDefault();
      if (isReflex(command, timeStamp)) event.preventDefault();
      if (!command || !applies(command, isPageKey(code))) return;
      event.preventDefault();
      // The game has its own repeat.
      if (!event.repeat) obey(code, command, timeStamp);
    };
    const onKeyUp = (event: KeyboardEvent): void => {
      // Space presses a focused button as it comes up, and Alt opens the browser's menu.
      if (commandOfKey(event.code) && !isPaused()) event.preventDefault();
      controls.up(event.code, event.timeStamp);
    };

    const stopGamepads = listenToGamepads({
      down({ name, source, atMs }) {
        if (hasOverlay()) return false;
        const command = commandOfButton(name);
        if (command && applies(command, worksMenus(name))) obey(source, command, atMs);
        else if (command === 'mute') return false;
        else return !isPaused() || isReflex(command, atMs);
        return true;
      },
      up: ({ source, atMs }) => controls.up(source, atMs),
      unplugged: () => session.pause('gamepad'),
    });
    // In the capture phase, so that a game hears of a key before the screen around it does.
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('keydown', onKeyDown, options);
    window.addEventListener('keyup', onKeyUp, options);

    return () => {
      stopCharging();
      stopGamepads();
      listening.abort();
    };
  }, [controls]);
}
