import type { Tuning } from '../../rulesets/resolved-ruleset';
import type { Data } from '../reading/versions';

/** A mode's options, from the three fixed fields that the first release stored. */
export function firstOptions({ mode, drops, preview, startLevel }: Data): Tuning {
  if (mode === 'classic') return { drops, previews: preview ? 1 : 0 } as Tuning;
  return mode === 'marathon' ? ({ startLevel } as Tuning) : {};
}
