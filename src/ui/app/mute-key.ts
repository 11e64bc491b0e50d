import { isShortcut, isTyping } from '../../player/input/keyboard';
import { devices, toggleMute } from '../stores/player-host';

/** It works on every screen, but not while something else is taking the keys. */
export function watchMuteKey(): void {
  window.addEventListener('keydown', (event) => {
    if (event.repeat || event.defaultPrevented || isTyping(event) || isShortcut(event)) return;
    if (devices.commandOfKey(event.code) === 'mute') toggleMute();
  });
}
