// The systems and modes that have been loaded. Importing a catalogue loads all of its kind, so what the site's first download needs
// looks here instead.

import { LiveMap } from '../engine/live-map';
import type { System } from '../engine/system';
import type { Mode } from './mode';

export const KNOWN_SYSTEMS = new LiveMap<System>();
export const KNOWN_MODES = new LiveMap<Mode>();

/** The folder that a system lives in. One from elsewhere counts as core. */
export function groupOf({ name, script }: System): string {
  if (script && !KNOWN_SYSTEMS.has(name)) return 'mods';
  return /systems\/([\w-]+)\//.exec(KNOWN_SYSTEMS.fileOf(name) ?? '')?.[1] ?? 'core';
}

export function inMenuOrder(modes: ReadonlyMap<string, Mode>): Mode[] {
  const placeOf = ({ order = Number.MAX_SAFE_INTEGER }: Mode): number => order;
  return [...modes.values()].sort((a, b) => placeOf(a) - placeOf(b));
}
