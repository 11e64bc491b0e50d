import { MODES } from '../../src/modes/catalogue';
import { MATCH_SYSTEMS } from '../../src/modes/match/match';
import { MATCH_CATALOGUE } from '../../src/rulesets/match-catalogue';
import { groupOf } from '../../src/rulesets/known';
import { SYSTEMS } from '../../src/rulesets/system-catalogue';

// What comes with the game. A mod or a mode that someone drops in owes these tests nothing.

const MODS = ['autoplay', 'bombs', 'cascade', 'fading', 'focus', 'mirror', 'rising-floor', 'wind'];

export const SHIPPED_SYSTEMS = [...SYSTEMS.values()].filter(
  (system) => groupOf(system) !== 'mods' || MODS.includes(system.name),
);

export const SHIPPED_MATCH_SYSTEMS = [...MATCH_SYSTEMS, MATCH_CATALOGUE.get('king-of-the-hill')];

export const MODERN_MODES = ['marathon', 'sprint', 'ultra', 'dig', 'zen'];

export const SHIPPED_MODES = ['classic', ...MODERN_MODES, 'retro', 'master'].map((name) => MODES.get(name)!);

export const OTHER_WELLS = ['co-op', 'sand', 'pairs'].map((name) => MODES.get(name)!);
