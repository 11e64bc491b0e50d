import { computed, signal, type Signal } from '@preact/signals';
import { canonicalJson } from '../../engine/digest';
import { MAX_HINT, MAX_LEVEL_NAME, type LevelBase } from '../../formats/level/level';
import { cleanName } from '../../formats/saves/player-name';
import { UndoHistory } from '../stores/undo-history';

/** A level in the editor, and what was last saved of it. */
export class Editing<L extends LevelBase> {
  readonly id: string;
  readonly history: UndoHistory<L>;
  readonly level: Signal<L>;
  /** As storage has it. Null until it is first saved. */
  readonly saved: Signal<L | null>;
  /** The saved level that the work here began from. It differs from `saved` once another tab has saved. */
  base: L | null;
  /** The draft that was last read from storage, or sent there. */
  lastDraft: L | null = null;
  /** Whether it has been changed in this tab since it was read or saved. */
  hasOwnWork = false;
  /** The level with its texts as they are stored. While a name is typed, it may end in a space. */
  readonly tidied = computed((): L => {
    const level = this.level.value;
    return { ...level, name: cleanName(level.name, MAX_LEVEL_NAME), hint: cleanName(level.hint, MAX_HINT) };
  });
  readonly isChanged = computed(
    (): boolean =>
      canonicalJson(this.tidied.value) !== canonicalJson(this.saved.value ?? (this.isWork.value ? null : this.first)),
  );
  /** False while storage refuses the draft. */
  readonly isDraftStored = signal(true);
  readonly status = computed((): 'saved' | 'draft' | 'notStored' | null => {
    if (this.isChanged.value) return this.isDraftStored.value ? 'draft' : 'notStored';
    return this.saved.value && 'saved';
  });
  readonly canReset = computed(
    (): boolean => canonicalJson(this.tidied.value) !== canonicalJson(this.saved.value ?? this.first),
  );
  private readonly first: L;
  readonly isWork: Signal<boolean>;

  /** With nothing `saved`, it is reset to how it began, and counts as changed from the start if that `isWork` already. */
  constructor(id: string, level: L, saved: L | null, isWork = false) {
    this.id = id;
    this.first = level;
    this.isWork = signal(isWork);
    this.base = saved;
    this.history = new UndoHistory(level);
    this.level = this.history.present;
    this.saved = signal(saved);
  }

  /** Whether nothing would be lost with it. */
  get isUntouched(): boolean {
    const { past, future } = this.history;
    return past.peek().length + future.peek().length === 0 && this.isDraftStored.peek();
  }

  change(edit: (level: L) => L, subject?: unknown): void {
    this.history.change(edit(this.level.peek()), subject);
  }

  /** It can be undone. */
  reset(): void {
    this.change(() => this.saved.peek() ?? this.first);
  }
}
