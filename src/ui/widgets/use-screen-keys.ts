import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isShortcut, isTyping } from '../../player/input/keyboard';
import { navigate, topDialog, type FocusDirection } from './focus';
import { finishTyping } from './typed-value';

export type Shortcuts = Readonly<Partial<Record<string, () => void>>>;

const ARROWS: Readonly<Partial<Record<string, FocusDirection>>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

interface Layer {
  shortcuts: Shortcuts;
  /** Its element, if it is a dialog. */
  readonly modal?: RefObject<Element | null>;
}

const layers: Layer[] = [];

/** Only the top layer listens: the dialog that is last on the page, or else the screen. */
function topShortcuts(): Shortcuts {
  const dialog = topDialog();
  return layers.findLast(({ modal }) => modal?.current === dialog)?.shortcuts ?? {};
}

/** The last key that was pressed on the top layer. One that was down before, such as soft drop, must not work it. */
let freshKey = '';

/** Gives a screen or a dialog its shortcuts, by physical key, and lets the arrows move among its controls. */
export function useScreenKeys(shortcuts: Shortcuts, modal?: Layer['modal']): void {
  const [layer] = useState<Layer>({ shortcuts, modal });
  layer.shortcuts = shortcuts;
  useLayoutEffect(() => {
    freshKey = '';
    if (layers.push(layer) === 1) window.addEventListener('keydown', onKeyDown);
    return () => {
      layers.splice(layers.indexOf(layer), 1);
      if (layers.length === 0) window.removeEventListener('keydown', onKeyDown);
    };
  }, []);
}

export function pressScreenKey(code: string): void {
  if (finishTyping()) topShortcuts()[code]?.();
}

/** The browser's Back does what a layer has under `Back`, or else under `Escape`. False if it has neither. */
export function pressBack(): boolean {
  const code = ['Back', 'Escape'].find((each) => topShortcuts()[each]);
  if (code) pressScreenKey(code);
  return code !== undefined;
}

function onKeyDown(event: KeyboardEvent): void {
  const code = event.code === 'NumpadEnter' ? 'Enter' : event.code;
  const { target } = event;

  if (event.defaultPrevented || isShortcut(event) || (isTyping(event) && isComposing(event))) return;
  const leavesBox = target instanceof HTMLTextAreaElement ? ['Escape'] : ['Enter', 'Escape', 'ArrowUp', 'ArrowDown'];
  if (isTyping(event) && !leavesBox.includes(code)) return;

  // In a dialog it is the key of the Cancel button. Elsewhere it only ends the typing.
  if (code === 'Escape' && isTyping(event) && target instanceof HTMLElement && !target.closest('.dialog')) {
    target.blur();
    return;
  }

  if (target instanceof HTMLSelectElement && (code === 'Space' || code === 'Enter')) return;

  const arrow = ARROWS[code];
  const pressesButton = target instanceof HTMLButtonElement && (code === 'Enter' || code === 'Space');
  if (pressesButton && !event.repeat) return;
  if (arrow || code === 'Space' || pressesButton || topShortcuts()[code]) event.preventDefault();
  if (!event.repeat) freshKey = code;
  if (arrow && code === freshKey) navigate(arrow);
  else if (!event.repeat) pressScreenKey(code);
}

/** Safari ends the composition before the key that confirms it arrives, and marks that key only by the code 229. */
function isComposing(event: { readonly isComposing: boolean; readonly keyCode: number }): boolean {
  return event.isComposing || event.keyCode === 229;
}
