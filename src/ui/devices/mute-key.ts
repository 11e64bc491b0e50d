import { toggleMute } from '../sounds/speaker';
import { commandOfKey, isShortcut } from './keyboard';

/** It works on every screen, but not while something else is taking the keys. */
export function watchMuteKey(): void {
  window.addEventListener('keydown', (event) => {
    const isTyping = event.target instanceof Element && event.target.matches('[type=text], textarea, select');
    if (event.repeat || event.defaultPrevented || isTyping || isShortcut(event)) return;
    if (commandOfKey(event.code) === 'mute') toggleMute();
  });
}
