import type { Action } from '../../game/actions';
import type { Controls } from '../play/controls';

export type Command = Action | 'pause' | 'restart';

/** By physical position, as `KeyboardEvent.code` names it. */
export const KEYS: Readonly<Partial<Record<Command, readonly string[]>>> = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  'rotate-cw': ['ArrowUp', 'KeyX'],
  'rotate-ccw': ['KeyZ'],
  'soft-drop': ['ArrowDown'],
  'hard-drop': ['Space'],
  pause: ['KeyP', 'Escape'],
  restart: ['KeyR'],
};

export function commandOfKey(code: string): Command | undefined {
  return (Object.keys(KEYS) as Command[]).find((command) => KEYS[command]?.includes(code));
}

/** Whether the key belongs to the browser or the system, as Ctrl+R does. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

export interface KeyboardTarget {
  readonly controls: Controls;
  /** While false, the keys of the actions are left to the page, for a menu's use. */
  readonly isPlaying: () => boolean;
  readonly pause: () => void;
  readonly restart: () => void;
}

/** Plays from the keyboard until the returned function is called. */
export function listenToKeyboard({ controls, isPlaying, pause, restart }: KeyboardTarget): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    // macOS sends no key-up for other keys while Command is down.
    if (event.key === 'Meta') controls.releaseAll(event.timeStamp);
    const command = commandOfKey(event.code);
    if (!command || isShortcut(event)) return;
    if (command !== 'pause' && command !== 'restart' && !isPlaying()) return;
    event.preventDefault();
    // The game has its own repeat.
    if (event.repeat) return;
    if (command === 'pause') pause();
    else if (command === 'restart') restart();
    else controls.down(event.code, command, event.timeStamp);
  };
  const onKeyUp = (event: KeyboardEvent): void => controls.up(event.code, event.timeStamp);

  window.addEventListener('keydown', onKeyDown);
  window.addEventListener('keyup', onKeyUp);
  return () => {
    window.removeEventListener('keydown', onKeyDown);
    window.removeEventListener('keyup', onKeyUp);
  };
}
