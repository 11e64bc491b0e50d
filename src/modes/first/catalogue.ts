// What a first visit needs: the mode that Play starts, and the game behind the menu. The site fetches the rest when it is wanted.

import type { CatalogueFile } from '../../engine/live-map';
import type { System } from '../../engine/system';
import { KNOWN_SYSTEMS } from '../../rulesets/known';
import { KNOWN_MODES, type Mode } from '../../rulesets/mode';

const systems = import.meta.glob<CatalogueFile<System>>('../../systems/mods/autoplay.ts', { eager: true });
const modes = import.meta.glob<CatalogueFile<Mode>>('../{classic,zen}.ts', { eager: true });

if (KNOWN_SYSTEMS.size === 0) KNOWN_SYSTEMS.fill('src/', systems);
if (KNOWN_MODES.size === 0) KNOWN_MODES.fill('src/modes/', modes);

if (import.meta.hot) import.meta.hot.accept();
