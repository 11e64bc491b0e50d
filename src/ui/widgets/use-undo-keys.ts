import { useLayoutEffect, useRef } from 'preact/hooks';

export type Undoable = Readonly<Record<'undo' | 'redo' | 'endStep', () => void>>;

/** The letter on the key, or in a layout with no Latin letters, the one in its place. */
const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase();

/** Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes. A press, Enter or a move to another field begins a new step. */
export function useUndoKeys(history: Undoable): void {
  const latest = useRef(history);
  latest.current = history;
  useLayoutEffect(() => {
    const endStep = (): void => latest.current.endStep();
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key === 'Enter') endStep();
      const letter = letterOf(event);
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (letter !== 'z' && letter !== 'y')) return;
      if (event.defaultPrevented || document.querySelector('main')?.closest('[inert]')) return;
      event.preventDefault();
      latest.current[letter === 'y' || event.shiftKey ? 'redo' : 'undo']();
    };
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('keydown', onKeyDown, { signal });
    window.addEventListener('pointerdown', endStep, { signal, capture: true });
    window.addEventListener('focusin', ({ target }) => target instanceof HTMLInputElement && endStep(), { signal });
    return () => listening.abort();
  }, []);
}
