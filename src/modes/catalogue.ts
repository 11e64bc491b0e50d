import { liveMap, type CatalogueFile } from '../engine/live-map';
import type { Mode } from '../rulesets/mode';

const files = import.meta.glob<CatalogueFile<Mode>>('./*.ts', { eager: true });

/** Every file in the modes folder, by its mode's name. */
export const MODES = liveMap<Mode>(import.meta.hot).fill('src/modes/', files);

if (import.meta.hot) import.meta.hot.accept();
