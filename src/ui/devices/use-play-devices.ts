import { useLayoutEffect } from 'preact/hooks';
import { commandOf, type Command } from '../../formats/bindings';
import type { Controls } from '../play/controls';
import { settings } from '../state/saves';
import { listenToGamepads } from './gamepad';
import { commandOfKey, isPageKey, isShortcutInPlay } from './keyboard';

interface Handlers {
  readonly togglePause: () => void;
  readonly restart: () => void;
}

/** Connects the keyboard and gamepads to a game. While it is paused, they are left to the menu but for those two commands. */
export function usePlayDevices(controls: Controls, { togglePause, restart }: Handlers): void {
  useLayoutEffect(() => {
    const { session } = controls;
    const isPaused = (): boolean => session.phase.peek() === 'paused';
    const applies = (command: Command, worksMenus: boolean): boolean =>
      !isPaused() || command === 'pause' || (command === 'restart' && !worksMenus);
    const obey = (source: string, command: Command, atMs: number): void => {
      if (command === 'pause') togglePause();
      else if (command === 'restart') restart();
      else controls.down(source, command, atMs);
    };

    const boundKeysDown = new Set<string>();
    const onKeyDown = (event: KeyboardEvent): void => {
      const { code, timeStamp } = event;
      // macOS sends no key-up for other keys while Command is down.
      if (event.key === 'Meta') controls.releaseAll(timeStamp);
      const command = commandOfKey(code);
      if (command) boundKeysDown.add(code);
      if (event.defaultPrevented || isShortcutInPlay(event, boundKeysDown)) return;
      if (!isPaused() && isPageKey(code) && code !== 'Tab') event.preventDefault();
      if (!command || !applies(command, isPageKey(code))) return;
      event.preventDefault();
      // The game has its own repeat.
      if (!event.repeat) obey(code, command, timeStamp);
    };
    const onKeyUp = (event: KeyboardEvent): void => {
      // Space presses a focused button as it comes up, and Alt opens the browser's menu.
      if (boundKeysDown.delete(event.code) && !isPaused()) event.preventDefault();
      controls.up(event.code, event.timeStamp);
    };

    const stopGamepads = listenToGamepads({
      down({ name, source, atMs }) {
        const command = commandOf(settings.peek().buttons, name);
        if (command && applies(command, name === 'b0' || name === 'b1')) obey(source, command, atMs);
        else return !isPaused();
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
    window.addEventListener('blur', () => boundKeysDown.clear(), { signal: listening.signal });
    return () => {
      stopGamepads();
      listening.abort();
    };
  }, [controls]);
}
