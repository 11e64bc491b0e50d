import { ALWAYS_PAUSES, commandOf, type Command } from '../../formats/bindings';
import { settings } from '../state/saves';
import { keysDown } from './keys-down';

export function commandOfKey(code: string): Command | undefined {
  return code === ALWAYS_PAUSES.keys ? 'pause' : commandOf(settings.peek().keys, code);
}

/** Whether the key belongs to the browser or the system, as Ctrl+R does. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** Like {@link isShortcut}, but a player who has bound Ctrl or Alt holds it down to play. */
export function isShortcutInPlay(event: KeyboardEvent): boolean {
  const isInPlay = (modifier: string): boolean =>
    [...keysDown.keys()].some((code) => code.startsWith(modifier) && commandOfKey(code));
  return event.metaKey || (event.ctrlKey && !isInPlay('Control')) || (event.altKey && !isInPlay('Alt'));
}

/** The keys that scroll a page or work a menu. */
export function isPageKey(code: string): boolean {
  return /^(Arrow.*|Space|(Numpad)?Enter|Tab)$/.test(code);
}

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches('[type=text], textarea');
}
