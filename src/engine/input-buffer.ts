import { removeAt } from './list';
import { defineDerived, coreResource } from './resource';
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
  down: string[];
  /** How many presses there have been, without those of a key that was down already. */
  presses: number;
}

export const InputBuffer = coreResource<InputBuffer>('InputBuffer', { waiting: [], down: [], presses: 0 });

const AcceptedActions = defineDerived('AcceptedActions', () => ({ names: new Set<string>() }));

/** Keeps out the actions that no system takes, which would block the rest for ever. */
export function acceptOnly(world: World, actions: readonly string[]): void {
  const names = (world.get(AcceptedActions).names = new Set(actions));
  const buffer = world.get(InputBuffer);
  buffer.waiting = buffer.waiting.filter(({ action }) => names.has(action));
  buffer.down = buffer.down.filter((action) => names.has(action));
}

export function isAccepted(world: World, action: string): boolean {
  return world.get(AcceptedActions).names.has(action);
}

/** Adds an input for the next tick, and says whether it did: a press of what is down, or a release of what is up, is left out. */
export function pushInput(world: World, action: string, value: number): boolean {
  const buffer = world.get(InputBuffer);
  const { waiting, down } = buffer;
  if (!isAccepted(world, action) || down.includes(action) === (value !== UP)) return false;
  if (value === UP) removeAt(down, down.indexOf(action));
  else down.push(action);
  if (value === DOWN) buffer.presses++;
  waiting.push({ timeMs: world.clock.timeMs + 1, action, value });
  return true;
}

/** Takes the oldest input of these actions, unless a press of another is ahead of it: presses apply in order. */
export function takeInput(world: World, actions: readonly string[]): Input | undefined {
  const { waiting } = world.get(InputBuffer);
  for (let index = 0; index < waiting.length; index++) {
    const input = waiting[index];
    if (actions.includes(input.action)) {
      // Unlike `removeAt`, this costs no more when thousands are waiting.
      if (index === 0) waiting.shift();
      else removeAt(waiting, index);
      return input;
    }
    if (input.value !== UP) break;
  }
  return undefined;
}

/** Whether an action's key is down from a press that has been dealt with. */
export function isHeld(world: World, action: string): boolean {
  const { down, waiting } = world.get(InputBuffer);
  return down.includes(action) && !waiting.some((input) => input.action === action && input.value !== UP);
}

/** Of some actions, the one whose key went down last and is still down. */
export const lastHeld = <A extends string>(world: World, actions: readonly A[]): A | undefined =>
  world.get(InputBuffer).down.findLast((action): action is A => actions.includes(action as A) && isHeld(world, action));
