import { HANDLING_PARAMS } from '../components/handling';
import { checkChoice, checkKeys, resolveParams, type ParamValue } from '../engine/params';
import { checkWords } from '../engine/presentation/words';
import type { System } from '../engine/system';
import { paramValueOf, withTuning, type ResolvedRuleset } from './resolved-ruleset';

/** What a mode says of its place in the menu. */
interface MenuEntry extends Partial<
  Record<'title' | 'subtitle' | 'howTo' | 'group' | 'options' | 'mainStat' | 'handling', unknown>
> {
  readonly name: string;
  readonly systems: readonly System[];
  readonly resolved: ResolvedRuleset;
}

export function checkMenuEntry(mode: MenuEntry): void {
  const { name, systems, options = {}, mainStat, handling, resolved } = mode;
  for (const field of ['title', 'subtitle', 'howTo', 'group'] as const)
    checkWords(`${name}.${field}`, mode[field] ?? '');
  resolveParams(`${name}.handling`, HANDLING_PARAMS, handling);
  const statNames = systems.flatMap(({ stats }) => Object.keys(stats));
  if (mainStat !== undefined) checkChoice(`${name}.mainStat`, mainStat, statNames);
  const params = [...systems.flatMap((system) => Object.keys(system.params)), 'players'];
  for (const [paramName, option] of Object.entries(checkKeys(`${name}.options`, options, params))) {
    const path = `${name}.options.${paramName}`;
    const { label, choices } = checkKeys(path, option, ['label', 'help', 'choices', 'describe']);
    checkWords(`${path}.label`, label);
    for (const [value] of (choices as [ParamValue][] | undefined) ?? [[paramValueOf(resolved, paramName)]])
      withTuning(resolved, { [paramName]: value });
  }
}
