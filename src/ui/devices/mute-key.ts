import { toggleMute } from '../sounds/speaker';
import { commandOfKey, isShortcut, isTyping } from './keyboard';

/** It works on every screen, but not while something else is taking the keys. */
export function watchMuteKey(): void {
  window.addEventListener('keydown', (event) => {
    if (event.repeat || event.defaultPrevented || isTyping(event) || isShortcut(event)) return;
    if (commandOfKey(event.code) === 'mute') toggleMute();
  });
}
