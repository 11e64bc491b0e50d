import { DOWN } from '../../engine/input-buffer';
import type { Action } from '../../rules/actions';
import type { GameLoop } from '../loop/game-loop';

/** Joins all keys, buttons and fingers into one stream of actions: an action is held while any of its sources is. */
export class Controls {
  readonly loop: GameLoop;
  private readonly renamed?: Partial<Record<Action, string>>;
  private readonly held = new Map<string, { action: string; sinceMs: number }>();

  /** `renamed` gives another game's action for each binding that it uses. */
  constructor(loop: GameLoop, renamed?: Partial<Record<Action, string>>) {
    this.renamed = renamed;
    this.loop = loop;
    loop.phase.subscribe(() => {
      if (!loop.isRunning) this.held.clear();
    });
  }

  /** `source` names the key, button or finger. */
  down(source: string, bound: Action, atMs: number): void {
    const action = this.renamed ? this.renamed[bound] : bound;
    if (!this.loop.takesInput || !action) return;
    // A second key for the same action is a press of its own.
    if (this.isHeld(action)) this.loop.release(action, atMs);
    this.held.set(source, { action, sinceMs: atMs });
    this.loop.press(action, atMs);
  }

  up(source: string, atMs: number): void {
    const action = this.held.get(source)?.action;
    this.held.delete(source);
    if (action && !this.isHeld(action)) this.loop.release(action, atMs);
  }

  tap(action: Action, atMs: number): void {
    this.down('tap', action, atMs);
    this.up('tap', atMs);
  }

  /** One more step of a drag. Like the repeat of a held key, it counts as no press of its own. */
  repeat(action: Action, atMs: number): void {
    this.loop.send(action, DOWN + 1, atMs);
  }

  releaseAll(atMs: number): void {
    for (const source of [...this.held.keys()]) this.up(source, atMs);
  }

  private isHeld(action: string): boolean {
    return [...this.held.values()].some((held) => held.action === action);
  }
}
