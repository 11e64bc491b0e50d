import type { System } from '../engine/system';
import { liveMap } from './live-map';

/** Every file in the folder of Pegs' systems, by its system's name. */
export const PEG_SYSTEMS: ReadonlyMap<string, System> = liveMap(
  import.meta.hot,
  import.meta.glob<{ default?: System }>('../systems/pegs/*.ts', { eager: true }),
);

if (import.meta.hot) import.meta.hot.accept();
