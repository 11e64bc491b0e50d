import { type CatalogueFile } from '../engine/live-map';
import { quote, refusal } from '../engine/params';
import type { System } from '../engine/system';
import { groupOf, KNOWN_SYSTEMS } from './known';
import { MATCH_CATALOGUE } from './match-catalogue';

const core = import.meta.glob<CatalogueFile<System>>('../systems/*.ts', { eager: true });
const groups = import.meta.glob<CatalogueFile<System>>(['../systems/*/*.ts', '!**/{mods,pegs,match}/*'], {
  eager: true,
});
const mods = import.meta.glob<CatalogueFile<System>>('../systems/mods/*.ts', { eager: true });

/** Every file in the systems folder, by its system's name. The mods come last, so that none can push out another system. */
export const SYSTEMS = KNOWN_SYSTEMS.fill('src/', { ...core, ...groups, ...mods });

/** Systems by their folder, which is named as a title is: the mods first, and the core last. */
export function inGroups(systems: readonly System[]): [title: string, systems: System[]][] {
  const names = new Set(['mods', ...systems.map(groupOf).filter((name) => name !== 'core'), 'core']);
  return [...names].map((name) => [
    name[0].toUpperCase() + name.slice(1),
    systems.filter((system) => groupOf(system) === name),
  ]);
}

/** One of Cellfall's own systems, to add to a list. */
export function findSystem(name: string): System {
  const system = SYSTEMS.get(name) ?? MATCH_CATALOGUE.get(name);
  if (system) return system;
  throw refusal("A system's name", `one of ${[...SYSTEMS.keys()].map(quote).join(', ')}`, name);
}

if (import.meta.hot) import.meta.hot.accept();
