import { coreResource } from '../engine/resource';
import type { World } from '../engine/world';
import { HIGHEST_FIGURE } from './progress';
import { addPoint, type PacePoint } from './records';

export interface Counters {
  /** By name. One that is not here is 0. */
  values: Record<string, number>;
  /** For each counter that is on the HUD, the name of the rule that shows it. */
  shownBy: Record<string, string>;
  /** How they went, in the order in which they were first set. */
  series: { name: string; points: PacePoint[] }[];
}

/** The numbers that rules keep and share. */
export const Counters = coreResource<Counters>('Counters', { values: {}, shownBy: {}, series: [] });

/** A ruleset can have a thousand counters, and every snapshot would hold the series of each. */
const MAX_SERIES = 16;

export function counterOf(world: World, name: string): number {
  const { values } = world.get(Counters);
  return Object.hasOwn(values, name) ? values[name] : 0;
}

export function setCounter(world: World, name: string, value: number): void {
  const { values, series } = world.get(Counters);
  values[name] = Math.min(Math.max(value, -HIGHEST_FIGURE), HIGHEST_FIGURE);
  const own = series.find((each) => each.name === name);
  if (own) addPoint(own.points, world.clock.timeMs, values[name]);
  else if (series.length < MAX_SERIES) series.push({ name, points: [[world.clock.timeMs, values[name]]] });
}
