// The last steps of an undo history outlive a reload.

import { isSame } from '../../formats/reading/is-same';
import { finishTyping } from '../widgets/typed-value';
import { keepInTab, readFromTab } from './tab-storage';
import type { UndoHistory } from './undo-history';

/** A part of what a tab may store, for undo and again for redo. */
const MOST_CHARACTERS = 500_000;

interface KeptSteps<T> {
  /** The value that they lead up to, and on from. */
  readonly present: T;
  readonly past: readonly T[];
  readonly future?: readonly T[];
}

function nearest(steps: readonly object[]): object[] {
  let room = MOST_CHARACTERS;
  return steps.slice(steps.findLastIndex((step) => (room -= JSON.stringify(step).length) < 0) + 1);
}

/** Until the returned function is called. */
export function keepUndoInTab(key: string, { present, past, future }: UndoHistory<object>): () => void {
  const keep = (): void => {
    finishTyping();
    keepInTab(key, { present: present.peek(), past: nearest(past.peek()), future: nearest(future.peek()) });
  };
  window.addEventListener('pagehide', keep);
  return () => window.removeEventListener('pagehide', keep);
}

/** `check` throws for a step that can't be used. */
export function restoreUndo<T>(
  key: string,
  { present, past, future }: UndoHistory<T>,
  check: (step: never) => T,
): void {
  const read = (kept: KeptSteps<never>): T[][] | null =>
    isSame(check(kept.present), present.peek())
      ? [kept.past, kept.future ?? []].map((steps) => steps.map((step) => check(step)))
      : null;
  [past.value, future.value] = readFromTab(key, read) ?? [[], []];
}
