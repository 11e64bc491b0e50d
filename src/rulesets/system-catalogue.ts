import { quote, refusal } from '../engine/params';
import type { System } from '../engine/system';
import { liveMap, type CatalogueFile } from './live-map';

const core = import.meta.glob<CatalogueFile<System>>('../systems/*.ts', { eager: true });
const goals = import.meta.glob<CatalogueFile<System>>('../systems/goals/*.ts', { eager: true });
const mods = import.meta.glob<CatalogueFile<System>>('../systems/mods/*.ts', { eager: true });

/** Every file in the systems folder, by its system's name. The mods come last, so that none can push out another system. */
export const SYSTEMS = liveMap<System>(import.meta.hot).fill('src/', { ...core, ...goals, ...mods });

/** The folder that a system lives in. One from elsewhere counts as core. */
export function groupOf({ name }: System): 'core' | 'goals' | 'mods' {
  return (/systems\/(\w+)\//.exec(SYSTEMS.fileOf(name) ?? '')?.[1] ?? 'core') as ReturnType<typeof groupOf>;
}

/** One of Cellfall's own systems, to add to a list. */
export function findSystem(name: string): System {
  const system = SYSTEMS.get(name);
  if (system) return system;
  throw refusal("A system's name", `one of ${[...SYSTEMS.keys()].map(quote).join(', ')}`, name);
}

if (import.meta.hot) import.meta.hot.accept();
