import { defineResource } from './resource';
import type { World } from './world';

export interface Input {
  /** The tick that it landed on. */
  readonly timeMs: number;
  readonly action: string;
  /** {@link UP}, or for a press {@link DOWN} plus the milliseconds that the key had been held before it landed. */
  readonly value: number;
}

export const UP = 0;
export const DOWN = 1;

export interface InputBuffer {
  /** Inputs that no system has taken yet, oldest first. */
  waiting: Input[];
  /** The actions whose last input was a press. */
  down: Record<string, boolean>;
}

export const InputBuffer = defineResource<InputBuffer>('InputBuffer', { waiting: [], down: {} });

/** Adds an input for the next tick. A press of what is down, or a release of what is up, changes nothing. */
export function pushInput(world: World, action: string, value: number): void {
  const { waiting, down } = world.get(InputBuffer);
  if (Object.hasOwn(down, action) === (value !== UP)) return;
  if (value === UP) Reflect.deleteProperty(down, action);
  else down[action] = true;
  waiting.push({ timeMs: world.clock.timeMs + 1, action, value });
}

/** Takes the oldest input if it is one of these actions. Nothing jumps the queue, so inputs always apply in order. */
export function takeInput(world: World, actions: readonly string[]): Input | undefined {
  const { waiting } = world.get(InputBuffer);
  return waiting.length > 0 && actions.includes(waiting[0].action) ? waiting.shift() : undefined;
}
