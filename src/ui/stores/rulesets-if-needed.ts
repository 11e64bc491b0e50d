import { TUNED_PREFIX } from '../../rulesets/mode-prefixes';
import { modeNamed } from './modes';

/** Brings in the rulesets, or the other modes, if one of these is among them. A visit that plays none never fetches their code. */
export async function restoreRulesetsFor(modes: readonly string[]): Promise<void> {
  if (modes.some((mode) => mode.startsWith(TUNED_PREFIX))) await (await import('./rulesets')).restoreRulesets();
  else if (modes.some((mode) => !modeNamed(mode))) await import('../../modes/catalogue');
}
