import { type CatalogueFile } from '../engine/live-map';

import { KNOWN_MODES, type Mode } from '../rulesets/mode';
import '../rulesets/system-catalogue';

const files = import.meta.glob<CatalogueFile<Mode>>('./*.ts', { eager: true });

/** Every file in the modes folder, by its mode's name. */
export const MODES = KNOWN_MODES.fill('src/modes/', files);

if (import.meta.hot) import.meta.hot.accept();
