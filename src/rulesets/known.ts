// The systems that have been loaded. Importing the catalogue loads them all, so what the site's first download needs
// looks here instead.

import { LiveMap } from '../engine/live-map';
import type { System } from '../engine/system';

export const KNOWN_SYSTEMS = new LiveMap<System>();

/** The folder that a system lives in. One from elsewhere counts as core. */
export function groupOf({ name, script }: System): string {
  if (script && !KNOWN_SYSTEMS.has(name)) return 'mods';
  return /systems\/([\w-]+)\//.exec(KNOWN_SYSTEMS.fileOf(name) ?? '')?.[1] ?? 'core';
}
