import { useLayoutEffect } from 'preact/hooks';
import { ALWAYS_PAUSES, isGameCommand, type Command } from '../../formats/settings/bindings';
import type { Coach } from '../loop/coach';
import { SUSTAINED } from '../loop/early-inputs';
import type { PauseReason } from '../loop/loop-view';
import type { Controls } from './controls';
import type { Devices } from './devices';
import { isMenuInput } from './gamepads';
import { isPageKey } from './keyboard';

const REFLEX_MS = 400;
const UNASKED_PAUSES: readonly PauseReason[] = ['stall', 'picture', 'failure', 'lost'];

/** What the keys that are no actions do. */
export interface Commands {
  readonly restart: () => void;
  /** For a game among other controls: what Escape and Start do instead of pausing. */
  readonly leave?: () => void;
}

/** Connects the keyboard and gamepads to a game. While it is paused, they are left to the menu but for what is no action. */
export function usePlayDevices(devices: Devices, controls?: Controls, commands?: Commands, coach?: Coach | null): void {
  useLayoutEffect(() => {
    if (!controls || !commands) return undefined;
    const togglePause = (): void => controls.loop.togglePause();
    const { restart, leave = togglePause } = commands;
    const { loop } = controls;
    const isPaused = (): boolean => loop.phase.peek() === 'paused';
    const applies = (command: Command, worksMenu: boolean): boolean => {
      if (command === 'mute') return false;
      if (isGameCommand(command)) return !isPaused();
      const exists = command === 'pause' || command === 'restart' || Boolean(coach?.offers(command));
      return exists && !(isPaused() && worksMenu);
    };

    // A player who did not ask for the pause is still playing, and those keys must not work its menu.
    let calmAtMs = 0;
    const isReflex = (command: Command | undefined, atMs: number): boolean => {
      if (!isPaused() || !command || !isGameCommand(command) || atMs >= calmAtMs) return false;
      calmAtMs = atMs + REFLEX_MS;
      return true;
    };
    const obey = (source: string, command: Command, atMs: number): void => {
      if (source === ALWAYS_PAUSES.keys || source.endsWith(`:${ALWAYS_PAUSES.buttons}`)) leave();
      else if (command === 'pause') togglePause();
      else if (command === 'restart') restart();
      else if (isGameCommand(command)) controls.down(source, command, atMs);
      else if (command !== 'mute') coach?.obey(command);
    };

    // What was pressed before the countdown, as with the other hand on R, is never announced again.
    const stopCharging = loop.phase.subscribe((phase) => {
      if (phase === 'paused') calmAtMs = UNASKED_PAUSES.includes(loop.pauseReason) ? performance.now() + REFLEX_MS : 0;
      if (phase !== 'countdown') return;
      const keys = [...devices.keysDown].map(([code, atMs]) => ({
        source: code,
        atMs,
        command: devices.commandOfKey(code),
      }));
      const buttons = devices.gamepads
        .inputsDown()
        .map((input) => ({ ...input, command: devices.commandOfButton(input.name) }));
      for (const { source, command, atMs } of [...keys, ...buttons]) {
        if (command && SUSTAINED.includes(command) && !devices.isAnothers(source)) obey(source, command, atMs);
      }
    });

    const onKeyDown = (event: KeyboardEvent): void => {
      const { code, timeStamp } = event;
      // macOS sends no key-up for other keys while Command is down.
      if (event.key === 'Meta') controls.releaseAll(timeStamp);
      const command = devices.commandOfKey(code, controls.keys);

      if (devices.isAnothers(code)) return;
      if (devices.areBusy() || event.defaultPrevented || devices.isShortcutInPlay(event, controls.keys)) return;
      if (!isPaused() && isPageKey(code) && code !== 'Tab') event.preventDefault();
      if (isReflex(command, timeStamp)) event.preventDefault();
      if (!command || !applies(command, isPageKey(code))) return;
      event.preventDefault();
      // The game has its own repeat.
      if (!event.repeat) obey(code, command, timeStamp);
    };
    const onKeyUp = (event: KeyboardEvent): void => {
      // Space presses a focused button as it comes up, and Alt opens the browser's menu.
      if (devices.commandOfKey(event.code, controls.keys) && !isPaused()) event.preventDefault();
      controls.up(event.code, event.timeStamp);
    };

    const stopGamepads = devices.gamepads.listen({
      down({ name, source, atMs }) {
        if (devices.areBusy() || devices.isAnothers(source)) return false;
        const command = devices.commandOfButton(name, controls.keys);
        if (command && applies(command, isMenuInput(name))) obey(source, command, atMs);
        else if (command === 'mute') return false;
        else return !isPaused() || isReflex(command, atMs);
        return true;
      },
      up: ({ source, atMs }) => controls.up(source, atMs),
      unplugged: () => loop.pause('gamepad'),
    });
    // In the capture phase, so that a game hears of a key before the screen around it does.
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    devices.keyTarget.addEventListener('keydown', onKeyDown, options);
    devices.keyTarget.addEventListener('keyup', onKeyUp, options);

    return () => {
      stopCharging();
      stopGamepads();
      listening.abort();
      controls.releaseAll(performance.now());
    };
  }, [controls, commands === undefined]);
}
