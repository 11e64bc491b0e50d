import { MODES } from '../../modes/catalogue';
import { resolveRules, ruleOf } from '../../rulesets/resolved-rules';
import type { Mode } from '../../rulesets/mode';

/** The modes that have shared boards, in the order of the menu. */
export function sharedModes(): Mode[] {
  const placeOf = ({ order = Number.MAX_SAFE_INTEGER }: Mode): number => order;
  return [...MODES.values()].filter(({ rankedBy }) => rankedBy !== 'nothing').sort((a, b) => placeOf(a) - placeOf(b));
}

/** The daily game goes round the short modes: the races, and those with a time limit. `day` counts from 1970. */
export function dailyModeOn(day: number): Mode {
  const short = sharedModes().filter((mode) => mode.rankedBy === 'time' || ruleOf(resolveRules(mode), 'limitMs'));
  return short.at(day % short.length) ?? sharedModes()[0];
}
