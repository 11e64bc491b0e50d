import { useLayoutEffect, useRef } from 'preact/hooks';
import { navigate, type Direction } from './focus';
import { isShortcut } from './keyboard';

const ARROWS: Readonly<Partial<Record<string, Direction>>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** Gives a screen its shortcuts, by physical key, and lets the arrows move among its controls. */
export function useScreenKeys(shortcuts: Readonly<Partial<Record<string, () => void>>>): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const code = event.code === 'NumpadEnter' ? 'Enter' : event.code;
      const { target } = event;
      const isTyping = target instanceof HTMLInputElement && target.type === 'text';
      if (event.defaultPrevented || isShortcut(event) || (isTyping && isComposing(event))) return;
      if (isTyping && !['Enter', 'Escape', 'ArrowUp', 'ArrowDown'].includes(code)) return;

      const arrow = ARROWS[code];
      const pressesButton = target instanceof HTMLButtonElement && (code === 'Enter' || code === 'Space');
      if (pressesButton && !event.repeat) return;
      if (arrow || code === 'Space' || code === 'Enter' || latest.current[code]) event.preventDefault();
      if (arrow) navigate(arrow);
      // A held key would otherwise run through one screen after another.
      else if (!event.repeat) latest.current[code]?.();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}

/** Safari ends the composition before the key that confirms it arrives, and marks that key only by the code 229. */
function isComposing(event: { readonly isComposing: boolean; readonly keyCode: number }): boolean {
  return event.isComposing || event.keyCode === 229;
}
