import type { Rules } from '../rulesets/resolved-rules';
import type { Data } from './versions';

/** A mode's options, from the three fixed fields that the first release stored. */
export function firstOptions({ mode, drops, preview, startLevel }: Data): Rules {
  if (mode === 'classic') return { drops, previews: preview ? 1 : 0 } as Rules;
  return mode === 'marathon' ? ({ startLevel } as Rules) : {};
}
