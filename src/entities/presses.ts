import type { Direction } from '../components/held-keys';
import { lastHeld, UP } from '../engine/input-buffer';
import type { SystemContext } from '../engine/system';
import type { World } from '../engine/world';
import { ownPieces } from './piece';

/**
 * For a system that runs on frames: the action of its next press. One press is taken a frame, so that no quick tap is
 * lost. While there is no piece they are all taken, and none waits for the next.
 */
export function takePress(world: World, takeInput: SystemContext['takeInput']): string | undefined {
  let action: string | undefined;
  for (let input; (input = takeInput());) {
    if (input.value !== UP) action = input.action;
    if (action && ownPieces(world).length > 0) break;
  }
  return action;
}

const SHIFT_ACTIONS = ['left', 'right'] as const;

/** The way of a press of `left` or `right`, or else of the one that is held. */
export function shiftDirection(world: World, press?: string): Direction | undefined {
  const action = press ?? lastHeld(world, SHIFT_ACTIONS);
  return action === 'left' ? -1 : action === 'right' ? 1 : undefined;
}
