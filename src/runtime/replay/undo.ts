import type { AnyReplay } from '../../formats/replay/replay';
import type { Timeline } from './timeline';

/** Takes pieces back and puts them down again. The game's replay holds only the pieces that stayed. */
export class Undo {
  private readonly timeline: Timeline;
  /** The game as it was before the first of a run of undos, and how many of its locks the present one shares. */
  private undone: { replay: AnyReplay; starts: readonly number[]; locks: number } | null = null;

  constructor(timeline: Timeline) {
    this.timeline = timeline;
  }

  get canUndo(): boolean {
    return this.timeline.locks.length > 0 && this.timeline.game.hasReplay();
  }

  get canRedo(): boolean {
    return this.future !== null && this.future.locks + 1 < this.future.starts.length;
  }

  /** Goes back to when the last piece that locked came into play. */
  undo(): void {
    const { locks, starts } = this.timeline;
    this.backTo(starts[Math.min(locks.length, starts.length) - 1]);
  }

  /** Goes back to when the piece that locked at a time appeared. If it came by a hold, that hold stays. */
  undoToSpawn(lockMs: number): void {
    this.backTo(this.timeline.spawns.findLast((timeMs) => timeMs < lockMs) ?? 0);
  }

  redo(): void {
    const { future } = this;
    if (!future || !this.canRedo) return;
    // First back to where the two part, because the player may have moved the piece since.
    this.timeline.branch(future.replay, future.starts[future.locks]);
    this.timeline.branch(future.replay, future.starts[future.locks + 1]);
    this.undone = { ...future, locks: this.timeline.locks.length };
  }

  private backTo(timeMs: number): void {
    if (!this.canUndo) return;
    const { game, locks, starts } = this.timeline;
    const present = { replay: game.replay(), starts: [...starts] };
    const future = this.future ?? present;
    this.timeline.branch(present.replay, timeMs);
    this.undone = { ...future, locks: locks.length };
  }

  /** A new lock ends it. */
  private get future(): Undo['undone'] {
    return this.undone?.locks === this.timeline.locks.length ? this.undone : null;
  }
}
