import { DOWN, splitAction, UP } from '../../engine/input-buffer';

/** These do something for as long as they are down. The others act once. */
export const SUSTAINED: readonly string[] = ['left', 'right', 'soft-drop'];

/** What is pressed during a countdown: held keys charge, and a hold and turns wait for the first piece. */
export class EarlyInputs {
  private readonly heldSinceMs = new Map<string, number>();
  private taps: string[] = [];

  press(action: string, atMs: number): void {
    const [name] = splitAction(action);
    if (SUSTAINED.includes(name)) this.heldSinceMs.set(action, atMs);
    else if (name === 'hold') this.taps = [action, ...this.taps.filter((other) => other !== action)];
    else if (name !== 'hard-drop') this.taps.push(action);
  }

  release(action: string): void {
    this.heldSinceMs.delete(action);
  }

  handTo(give: (action: string, value: number) => void, startMs: number): void {
    for (const action of this.taps) for (const value of [DOWN, UP]) give(action, value);
    for (const [action, sinceMs] of this.heldSinceMs) give(action, DOWN + Math.floor(Math.max(startMs - sinceMs, 0)));
  }
}
