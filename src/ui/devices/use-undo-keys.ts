import { useLayoutEffect, useRef } from 'preact/hooks';
import { isTyping } from './keyboard';

/** Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes. A text box keeps them for itself. */
export function useUndoKeys(history: { readonly undo: () => void; readonly redo: () => void }): void {
  const latest = useRef(history);
  latest.current = history;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
      if (event.defaultPrevented || isTyping(event) || document.querySelector('main')?.closest('[inert]')) return;
      event.preventDefault();
      latest.current[key === 'y' || event.shiftKey ? 'redo' : 'undo']();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}
