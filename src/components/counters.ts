import { coreResource } from '../engine/resource';
import type { World } from '../engine/world';

export interface Counters {
  /** By name. One that is not here is 0. */
  values: Record<string, number>;
  /** For each counter that is on the HUD, the name of the rule that shows it. */
  shownBy: Record<string, string>;
}

/** The numbers that rules keep and share. */
export const Counters = coreResource<Counters>('Counters', { values: {}, shownBy: {} });

export function counterOf(world: World, name: string): number {
  const { values } = world.get(Counters);
  return Object.hasOwn(values, name) ? values[name] : 0;
}
