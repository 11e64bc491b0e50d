import type { Action } from '../../game/actions';
import type { Session } from './session';

/** Joins all keys and buttons into one stream of actions: an action is held while any of its sources is. */
export class Controls {
  private readonly session: Session;
  private readonly held = new Map<string, Action>();

  constructor(session: Session) {
    this.session = session;
  }

  /** `source` names the key or button. */
  down(source: string, action: Action, atMs: number): void {
    // A second key for the same action is a press of its own.
    if (this.isHeld(action)) this.session.release(action, atMs);
    this.held.set(source, action);
    this.session.press(action, atMs);
  }

  up(source: string, atMs: number): void {
    const action = this.held.get(source);
    this.held.delete(source);
    if (action && !this.isHeld(action)) this.session.release(action, atMs);
  }

  releaseAll(atMs: number): void {
    for (const source of [...this.held.keys()]) this.up(source, atMs);
  }

  private isHeld(action: Action): boolean {
    return [...this.held.values()].includes(action);
  }
}
