import type { GameKey } from '../../../formats/settings/bindings';
import { SYSTEMS } from '../../../rulesets/system-catalogue';
import { keysOf } from '../../../runtime/lists/list-traits';

/** The keys of every system that there is. */
export function catalogueKeys(): GameKey[] {
  return keysOf({
    systems: [...SYSTEMS.values()].map((system) => ({ system: { ...system, ignores: () => [] }, params: {} })),
  });
}
