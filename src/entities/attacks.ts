import { AttackArrived, Incoming } from '../components/versus';
import { DOWN } from '../engine/input-buffer';
import type { SystemContext } from '../engine/system';
import type { World } from '../engine/world';

export const TRAVEL_PARAM = {
  default: 333,
  min: 0,
  max: 10_000,
  unit: 'ms',
  description: 'How long an attack is on its way.',
};

/** For a system with the action of garbage: puts each attack that has come among those that are to enter. */
export function takeAttacks(
  world: World,
  takeInput: SystemContext['takeInput'],
  emit: SystemContext['emit'],
  travelMs: number,
): void {
  for (let input; (input = takeInput());) {
    if (input.value <= DOWN) continue;
    world
      .get(Incoming)
      .attacks.push({ lines: input.value - DOWN, readyAtMs: input.timeMs + travelMs, hasBegun: false });
    emit(AttackArrived, { lines: input.value - DOWN });
  }
}
