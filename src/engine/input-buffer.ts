import { defineDerived, coreResource } from './resource';
import type { World } from './world';

export interface Input {
  /** The tick that it landed on. */
  readonly timeMs: number;
  readonly action: string;
  /** {@link UP}, or for a press {@link DOWN} plus the milliseconds that the key had been held before it landed. */
  readonly value: number;
  /** What a number can't say, such as an item. */
  readonly data?: string;
}

export const UP = 0;
export const DOWN = 1;

export interface InputBuffer {
  /** The inputs, oldest first. It is empty unless one is still to be taken. */
  waiting: Input[];
  /** How many at its head have been taken. They are cut off when they are over half of it, since each cut moves all the rest. */
  taken: number;
  /** How many of each action's presses are still to be taken. */
  pressesLeft: Record<string, number>;
  /** The actions whose last input was a press. */
  down: string[];
  /** How many presses there have been, without those of a key that was down already. */
  presses: number;
}

export const InputBuffer = coreResource<InputBuffer>(
  'InputBuffer',
  { waiting: [], taken: 0, pressesLeft: {}, down: [], presses: 0 },
  { perPlayer: true },
);

const AcceptedActions = defineDerived('AcceptedActions', () => ({ names: new Set<string>() }));

/** Keeps out the actions that no system takes, which would block the rest for ever. */
export function acceptOnly(world: World, actions: readonly string[]): void {
  const names = (world.get(AcceptedActions).names = new Set(actions));
  world.eachPlayer(() => {
    const buffer = world.get(InputBuffer);
    discardInputs(world, 0, ({ action }) => !names.has(action));
    buffer.down = buffer.down.filter((action) => names.has(action));
  });
}

/** The reverse of `nameFor`: an action as it is recorded, taken apart. */
export function splitAction(recorded: string): [action: string, player: number] {
  const parts = /^(.*)@([1-9])$/.exec(recorded);
  return parts ? [parts[1], Number(parts[2])] : [recorded, 0];
}

export function isAccepted(world: World, action: string): boolean {
  return world.get(AcceptedActions).names.has(action);
}

/** Adds an input for the next tick, and says whether it did: a press of what is down, or a release of what is up, is left out. */
export function pushInput(world: World, action: string, value: number, player = world.player, data?: string): boolean {
  const buffer = world.get(InputBuffer, player);
  const { waiting, down } = buffer;
  if (!isAccepted(world, action) || down.includes(action) === (value !== UP)) return false;
  if (value === UP) removeAt(down, down.indexOf(action));
  else down.push(action);
  if (value === DOWN) buffer.presses++;
  const timeMs = world.clock.timeMs + 1;
  const input = data === undefined ? { timeMs, action, value } : { timeMs, action, value, data };
  waiting.push(input);
  countPress(buffer, input, 1);
  return true;
}

/** As `splice` does, but several times as fast on short lists, since no list of what was removed is made. */
function removeAt(list: unknown[], index: number): void {
  for (let at = index + 1; at < list.length; at++) list[at - 1] = list[at];
  list.pop();
}

/** Takes the oldest input of these actions, unless a press of another is ahead of it: presses apply in order. */
export function takeInput(buffer: InputBuffer, actions: readonly string[]): Input | undefined {
  const { waiting } = buffer;
  for (let index = buffer.taken; index < waiting.length; index++) {
    const input = waiting[index];
    if (actions.includes(input.action)) {
      // The releases that were ahead of it close the gap.
      for (; index > buffer.taken; index--) waiting[index] = waiting[index - 1];
      buffer.taken++;
      countPress(buffer, input, -1);
      cutTaken(buffer);
      return input;
    }
    if (input.value !== UP) break;
  }
  return undefined;
}

/** Asks of each input that has landed from some time on, oldest first, whether to throw it away. */
export function discardInputs(world: World, fromMs: number, isUnwanted: (input: Input) => boolean): void {
  const buffer = world.get(InputBuffer);
  const { waiting } = buffer;
  let kept = waiting.length;
  while (kept > buffer.taken && waiting[kept - 1].timeMs >= fromMs) kept--;
  for (let index = kept; index < waiting.length; index++) {
    if (isUnwanted(waiting[index])) countPress(buffer, waiting[index], -1);
    else waiting[kept++] = waiting[index];
  }
  if (kept < waiting.length) waiting.length = kept;
  cutTaken(buffer);
}

/** Asks of each input that has landed on this tick, and is still waiting, which action it is to count as. */
export function redirectInputs(world: World, actionOf: (input: Input) => string): void {
  const buffer = world.get(InputBuffer);
  for (const [index, input] of buffer.waiting.entries()) {
    if (index < buffer.taken || input.timeMs !== world.clock.timeMs) continue;
    const action = actionOf(input);
    if (!isAccepted(world, action)) continue;
    countPress(buffer, input, -1);
    countPress(buffer, (buffer.waiting[index] = { ...input, action }), 1);
  }
}

/** Those that no system has taken yet, oldest first. */
export const inputsLeft = (world: World): Input[] => world.get(InputBuffer).waiting.slice(world.get(InputBuffer).taken);

function cutTaken(buffer: InputBuffer): void {
  if (buffer.taken * 2 <= buffer.waiting.length) return;
  buffer.waiting.splice(0, buffer.taken);
  buffer.taken = 0;
}

function countPress({ pressesLeft }: InputBuffer, { action, value }: Input, change: number): void {
  if (value === UP) return;
  // An action may be named as something that every object has.
  const left: unknown = pressesLeft[action];
  pressesLeft[action] = (typeof left === 'number' ? left : 0) + change;
}

/** Whether an action's key is down from a press that has been dealt with. */
export function isHeld(world: World, action: string): boolean {
  const { down, pressesLeft } = world.get(InputBuffer);
  return down.includes(action) && !(pressesLeft[action] > 0);
}

/** Of some actions, the one whose key went down last and is still down. */
export const lastHeld = <A extends string>(world: World, actions: readonly A[]): A | undefined =>
  world.get(InputBuffer).down.findLast((action): action is A => actions.includes(action as A) && isHeld(world, action));
