import type { LiveGame } from '../../game/game';
import type { Action } from '../../rules/actions';

/** These do something for as long as they are down. The others act once. */
export const SUSTAINED: readonly Action[] = ['left', 'right', 'soft-drop'];

/** What is pressed during a countdown: held keys charge, and a hold and turns wait for the first piece. */
export class EarlyInputs {
  private readonly heldSinceMs = new Map<Action, number>();
  private wantsHold = false;
  private readonly turns: Action[] = [];

  press(action: Action, atMs: number): void {
    if (SUSTAINED.includes(action)) this.heldSinceMs.set(action, atMs);
    else if (action === 'hold') this.wantsHold = true;
    else if (action !== 'hard-drop') this.turns.push(action);
  }

  release(action: Action): void {
    this.heldSinceMs.delete(action);
  }

  handTo(game: LiveGame, startMs: number): void {
    for (const action of this.wantsHold ? (['hold', ...this.turns] as const) : this.turns) {
      game.press(action);
      game.release(action);
    }
    for (const [action, sinceMs] of this.heldSinceMs) game.pressHeld(action, Math.max(startMs - sinceMs, 0));
  }
}
