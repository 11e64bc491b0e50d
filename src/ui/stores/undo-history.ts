import { signal, type Signal } from '@preact/signals';
import { canonicalJson } from '../../engine/digest';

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
