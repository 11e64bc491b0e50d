// The last steps of an undo history outlive a reload.

import { isSame } from '../../formats/is-same';
import { keepInTab, readFromTab } from './tab-storage';
import type { UndoHistory } from './undo-history';

/** A part of what a tab may store. */
const MOST_CHARACTERS = 1_000_000;

interface KeptSteps<T> {
  /** The value that they lead up to. */
  readonly present: T;
  readonly past: readonly T[];
}

/** Until the returned function is called. */
export function keepUndoInTab(key: string, { present, past }: UndoHistory<object>): () => void {
  const keep = (): void => {
    let room = MOST_CHARACTERS;
    const firstKept = past.peek().findLastIndex((step) => (room -= JSON.stringify(step).length) < 0) + 1;
    keepInTab(key, { present: present.peek(), past: past.peek().slice(firstKept) });
  };
  window.addEventListener('pagehide', keep);
  return () => window.removeEventListener('pagehide', keep);
}

/** `check` throws for a step that can't be used. */
export function restoreUndo<T>(key: string, { present, past }: UndoHistory<T>, check: (step: never) => T): void {
  const read = (kept: KeptSteps<never>): T[] =>
    isSame(check(kept.present), present.peek()) ? kept.past.map((step) => check(step)) : [];
  past.value = readFromTab(key, read) ?? [];
}
