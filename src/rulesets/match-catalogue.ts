import { liveMap, type CatalogueFile } from '../engine/live-map';
import type { System } from '../engine/system';

const files = import.meta.glob<CatalogueFile<System>>('../systems/match/*.ts', { eager: true });

/** Every file in the folder of a match's systems, by its system's name. */
export const MATCH_CATALOGUE = liveMap<System>(import.meta.hot).fill('src/', files);

if (import.meta.hot) import.meta.hot.accept();
