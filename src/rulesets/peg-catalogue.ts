import { liveMap, type CatalogueFile } from '../engine/live-map';
import type { System } from '../engine/system';

const files = import.meta.glob<CatalogueFile<System>>('../systems/pegs/*.ts', { eager: true });

/** Every file in the folder of Pegs' systems, by its system's name. */
export const PEG_SYSTEMS = liveMap<System>(import.meta.hot).fill('src/', files);

if (import.meta.hot) import.meta.hot.accept();
