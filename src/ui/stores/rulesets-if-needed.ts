import { TUNED_PREFIX } from '../../rulesets/mode-prefixes';

/** Brings in the rulesets if one of these modes is one. A visit that plays none never fetches their code. */
export async function restoreRulesetsFor(modes: readonly string[]): Promise<void> {
  if (modes.some((mode) => mode.startsWith(TUNED_PREFIX))) await (await import('./rulesets')).restoreRulesets();
}
