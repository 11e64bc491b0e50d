import { coreResource } from '../engine/resource';
import type { World } from '../engine/world';
import type { Spin } from '../geometry/spins';

/** What the latest lock achieved. `lock` starts the record, and the systems after it fill it in. */
export const LastLock = coreResource<{ happened: boolean; lines: number; spin: Spin; spinner: string }>('LastLock', {
  happened: false,
  lines: 0,
  spin: 'none',
  /** The letter of the piece that made the latest spin. */
  spinner: 'T',
});

/** The spin that made a clear of so many lines. A further clear that follows from it has none. */
export function spinOfClear(lastLock: { lines: number; spin: Spin }, lines: number): Spin {
  return lastLock.lines === lines ? lastLock.spin : 'none';
}

export interface Tally {
  pieces: number;
  /** How often each kind of clear or spin was made. */
  clears: { spin: Spin; lines: number; count: number }[];
  backToBacks: number;
  perfectClears: number;
  longestCombo: number;
}

export const Tally = coreResource<Tally>('Tally', {
  pieces: 0,
  clears: [],
  backToBacks: 0,
  perfectClears: 0,
  longestCombo: 0,
});

/** How many pieces took more keys than they needed. */
export const Finesse = coreResource('Finesse', { faults: 0 });

export type PacePoint = [timeMs: number, value: number];

export const MAX_PACE_POINTS = 256;

/** How the game's main figure grew, clear by clear. */
export const Pace = coreResource<{ points: PacePoint[] }>('Pace', { points: [] });

export const addPacePoint = (world: World, value: number): void =>
  addPoint(world.get(Pace).points, world.clock.timeMs, value);

/** A later value of the same moment takes the earlier one's place. */
export function addPoint(points: PacePoint[], timeMs: number, value: number): void {
  if (points.at(-1)?.[0] === timeMs) points.pop();
  if (points.push([timeMs, value]) > MAX_PACE_POINTS) points.splice(mostCrowded(points), 1);
}

/** The point whose neighbours are closest in time. Dropping it keeps an endless game's record small and even. */
function mostCrowded(points: readonly PacePoint[]): number {
  const gapAt = (index: number): number => points[index + 1][0] - points[index - 1][0];
  let best = 1;
  for (let index = 2; index < points.length - 1; index++) if (gapAt(index) < gapAt(best)) best = index;
  return best;
}
