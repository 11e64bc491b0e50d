import { computed, signal, type Signal } from '@preact/signals';
import { canonicalJson } from '../../../engine/digest';
import { MAX_HINT, MAX_LEVEL_NAME, type LevelBase } from '../../../formats/level';
import { cleanName } from '../../../formats/player-name';

const MAX_UNDO = 500;

/** A level in the editor, with its history. Levels are never changed in place, so undo brings back every field. */
export class Editing<L extends LevelBase> {
  readonly id: string;
  readonly level: Signal<L>;
  /** Null until it is first saved. */
  readonly saved: Signal<L | null>;
  /** The level with its texts as they are stored. While a name is typed, it may end in a space. */
  readonly tidied = computed((): L => {
    const level = this.level.value;
    return { ...level, name: cleanName(level.name, MAX_LEVEL_NAME), hint: cleanName(level.hint, MAX_HINT) };
  });
  readonly isChanged = computed(
    (): boolean =>
      canonicalJson(this.tidied.value) !== canonicalJson(this.saved.value ?? (this.isWork ? null : this.first)),
  );
  readonly past = signal<readonly L[]>([]);
  readonly future = signal<readonly L[]>([]);
  private readonly first: L;
  private readonly isWork: boolean;
  private subject: unknown;

  /** With nothing `saved`, it is reset to how it began, and counts as changed from the start if that `isWork` already. */
  constructor(id: string, level: L, saved: L | null, isWork = false) {
    this.id = id;
    this.first = level;
    this.isWork = isWork;
    this.level = signal(level);
    this.saved = signal(saved);
  }

  /** A run of changes with the same `subject`, as a drag or a slider makes, is one step to undo. */
  change(edit: (level: L) => L, subject?: unknown): void {
    const [before, after] = [this.level.peek(), edit(this.level.peek())];
    if (canonicalJson(after) === canonicalJson(before)) return;
    if (subject === undefined || subject !== this.subject)
      this.past.value = [...this.past.peek().slice(1 - MAX_UNDO), before];
    this.subject = subject;
    this.future.value = [];
    this.level.value = after;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** It can be undone. */
  reset(): void {
    this.change(() => this.saved.peek() ?? this.first);
  }

  private travel(from: typeof this.past, to: typeof this.past): void {
    const level = from.peek().at(-1);
    if (!level) return;
    this.subject = undefined;
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), this.level.peek()];
    this.level.value = level;
  }
}
