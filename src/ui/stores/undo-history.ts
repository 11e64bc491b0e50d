import { signal, type Signal } from '@preact/signals';
import { canonicalJson } from '../../engine/digest';
import { isSame } from '../../formats/reading/is-same';
import { finishTyping } from '../widgets/typed-value';
import { keepInTab, readFromTab } from './tab-storage';

const MAX_STEPS = 500;

/** A value that is being edited. It is never changed in place, so undo brings back every field. */
export class UndoHistory<T> {
  readonly present: Signal<T>;
  readonly past = signal<readonly T[]>([]);
  readonly future = signal<readonly T[]>([]);
  private subject: unknown;

  constructor(first: T) {
    this.present = signal(first);
  }

  /** A run of changes with the same `subject`, as a drag or a slider makes, is one step to undo. */
  change(next: T, subject?: unknown): void {
    const before = this.present.peek();
    if (canonicalJson(next) === canonicalJson(before)) return;
    if (subject === undefined || subject !== this.subject)
      this.past.value = [...this.past.peek().slice(1 - MAX_STEPS), before];
    this.subject = subject;
    this.future.value = [];
    this.present.value = next;
  }

  /** For what follows from the last change, and is undone with it. */
  amend(next: T): void {
    this.present.value = next;
  }

  /** The next change is a step of its own, whatever its subject. */
  endStep(): void {
    this.subject = undefined;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: typeof this.past, to: typeof this.past): void {
    const value = from.peek().at(-1);
    if (value === undefined) return;
    this.endStep();
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), this.present.peek()];
    this.present.value = value;
  }
}

// The last steps of an undo history outlive a reload.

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
