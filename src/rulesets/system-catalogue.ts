import { quote, refusal } from '../engine/params';
import type { System } from '../engine/system';
import { liveMap } from './live-map';

// The mods come last, so that one which is given a name in use can't push out the system that has it.
const files = {
  ...import.meta.glob<{ default?: System }>(['../systems/*.ts', '../systems/goals/*.ts'], { eager: true }),
  ...import.meta.glob<{ default?: System }>('../systems/mods/*.ts', { eager: true }),
};

/** Every file in the systems folder, by its system's name. */
export const SYSTEMS: ReadonlyMap<string, System> = liveMap(import.meta.hot, files);

const unmoddedPaths = Object.keys(files).filter((path) => !path.includes('/mods/'));

/** Where a system lives. */
export function groupOf({ name }: System): 'core' | 'goals' | 'mods' {
  const path = unmoddedPaths.find((other) => other.endsWith(`/${name}.ts`));
  return path === undefined ? (SYSTEMS.has(name) ? 'mods' : 'core') : path.includes('/goals/') ? 'goals' : 'core';
}

/** One of Cellfall's own systems, to add to a list. */
export function findSystem(name: string): System {
  const system = SYSTEMS.get(name);
  if (system) return system;
  throw refusal("A system's name", `one of ${[...SYSTEMS.keys()].map(quote).join(', ')}`, name);
}

if (import.meta.hot) import.meta.hot.accept();
