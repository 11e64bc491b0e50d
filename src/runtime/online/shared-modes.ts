import type { Mode } from '../../rulesets/mode';
import { resolveRuleset, paramValueOf } from '../../rulesets/resolved-ruleset';
import { modesInOrder } from '../blocks/options';

/** The modes that have shared boards, in the order of the menu. */
export function sharedModes(): Mode[] {
  return modesInOrder().filter(({ rankedBy }) => rankedBy !== 'nothing');
}

/** The daily game goes round the short modes: the races, and those with a time limit. `day` counts from 1970. */
export function dailyModeOn(day: number): Mode {
  const short = sharedModes().filter(
    (mode) => mode.rankedBy === 'time' || paramValueOf(resolveRuleset(mode), 'limitMs'),
  );
  return short.at(day % short.length) ?? sharedModes()[0];
}
