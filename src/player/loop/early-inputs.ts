import { DOWN, UP } from '../../engine/input-buffer';
import type { Simulation } from '../../game/simulation';

/** These do something for as long as they are down. The others act once. */
export const SUSTAINED: readonly string[] = ['left', 'right', 'soft-drop'];

/** What is pressed during a countdown: held keys charge, and a hold and turns wait for the first piece. */
export class EarlyInputs {
  private readonly heldSinceMs = new Map<string, number>();
  private wantsHold = false;
  private readonly turns: string[] = [];

  press(action: string, atMs: number): void {
    if (SUSTAINED.includes(action)) this.heldSinceMs.set(action, atMs);
    else if (action === 'hold') this.wantsHold = true;
    else if (action !== 'hard-drop') this.turns.push(action);
  }

  release(action: string): void {
    this.heldSinceMs.delete(action);
  }

  handTo(game: Pick<Simulation, 'give'>, startMs: number): void {
    for (const action of this.wantsHold ? (['hold', ...this.turns] as const) : this.turns) {
      game.give(action, DOWN);
      game.give(action, UP);
    }
    for (const [action, sinceMs] of this.heldSinceMs)
      game.give(action, DOWN + Math.floor(Math.max(startMs - sinceMs, 0)));
  }
}
