import { canonicalJson, digest } from '../engine/digest';
import { acceptedValues, resolveParams } from '../engine/params';
import type { System } from '../engine/system';
import type { TunedSystem } from '../engine/turn';
import { checkRulesetFile, type RulesetFile } from '../formats/ruleset-file';
import { MODES } from '../modes/catalogue';
import type { Mode } from '../rulesets/mode';
import { TUNED_PREFIX } from '../rulesets/mode-prefixes';
import { resolveRules, rulesOf } from '../rulesets/resolved-rules';
import { SYSTEMS } from '../rulesets/system-catalogue';
import { rankedByOf } from './leaderboard-keys';
import { readShipped } from './shipped-files';

const SHIPPED_FILES = import.meta.glob('../modes/rulesets/*.json', { eager: true, import: 'default' });

export function shippedRulesets(): RulesetFile[] {
  return readShipped(SHIPPED_FILES, checkRulesetFile);
}

/** Only what differs from the system's defaults. */
function overrides({ system, params }: TunedSystem): TunedSystem['params'] {
  return Object.fromEntries(Object.entries(params).filter(([name, value]) => value !== system.params[name].default));
}

/** A mode as an unnamed ruleset, to start tuning from. */
export function rulesetOf(mode: Mode): RulesetFile {
  const { well, systems } = resolveRules(mode);
  return {
    name: '',
    description: '',
    base: mode.name,
    well,
    systems: systems.map((tuned) => ({ name: tuned.system.name, params: overrides(tuned) })),
  };
}

/** The mode that plays a ruleset. */
export function modeOf({ name, description, base, well, systems: entries }: RulesetFile): Mode {
  const running = entries.flatMap(({ name, params, off }) => {
    const system = SYSTEMS.get(name);
    // Values are checked when they are read, but an edit to the code may since have ruled one out.
    return system && !off ? { system, params: acceptedValues(system.params, params) } : [];
  });
  const playedRules = running.map((tuned) => [tuned.system.name, overrides(tuned)]);
  const systems = running.map(({ system }) => system);
  const rankedBy = rankedByOf(systems);
  // A race is won only by its goal. Otherwise waiting out the clock would set a record.
  const isLimitedRace = rankedBy === 'time' && systems.some((system) => system.name === 'time-limit');
  return {
    name: TUNED_PREFIX + name,
    description,
    rankedBy,
    systems,
    rules: { ...well, ...rulesOf(running), ...(isLimitedRace && { 'time-limit.atTheLimit': 'lost' }) },
    handling: MODES.get(base)?.handling,
    edition: digest(canonicalJson([well, playedRules])),
  };
}

/** A running game's systems with the catalogue's current code. A parameter that was at its default follows the default. */
export function reloaded(systems: readonly TunedSystem[], catalogue: ReadonlyMap<string, System>): TunedSystem[] {
  return systems.map((tuned) => {
    const system = catalogue.get(tuned.system.name) ?? tuned.system;
    return {
      system,
      params: resolveParams(system.name, system.params, acceptedValues(system.params, overrides(tuned))),
    };
  });
}
