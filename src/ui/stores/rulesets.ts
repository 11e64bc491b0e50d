import { effect, signal } from '@preact/signals';
import type { RulesetFile } from '../../formats/ruleset-file';
import { modeOf, shippedRulesets } from '../../game/tuning';
import { TUNED_PREFIX } from '../../rulesets/mode-prefixes';
import { deleteRuleset, loadRulesets, saveRuleset } from '../../storage/ruleset-store';
import { codeEdition } from './code-edition';
import { shippedNames, tunedModes } from './modes';
import { database, settings } from './saves';

export const SHIPPED = shippedRulesets();
export const savedRulesets = signal<readonly RulesetFile[]>([]);

/** One that was saved before a later release shipped another of its name hides that. */
export function shippedInMenu(): RulesetFile[] {
  return SHIPPED.filter(({ name }) => !savedRulesets.value.some((saved) => saved.name === name));
}

function listModes(): void {
  shippedNames.value = shippedInMenu().map(({ name }) => TUNED_PREFIX + name);
  tunedModes.value = [...shippedInMenu(), ...savedRulesets.value].map(modeOf);
}
effect(listModes);
codeEdition.subscribe(listModes);

/** Also brings in those that another tab has saved since. */
export async function restoreRulesets(): Promise<void> {
  const files = await loadRulesets(database);
  savedRulesets.value = [
    ...files,
    ...savedRulesets.value.filter(({ name }) => !files.some((file) => file.name === name)),
  ];
}

/** Likewise, but it waits only if the mode that is chosen is one of them: another tab may keep the saves busy. */
export async function restoreChosenMode(): Promise<void> {
  const restoring = restoreRulesets();
  if (settings.peek().mode.startsWith(TUNED_PREFIX)) await restoring;
}

/** Returns whether it reached storage. Either way it is in the menu until the page closes. */
export function keepRuleset(file: RulesetFile): Promise<boolean> {
  savedRulesets.value = [...savedRulesets.value.filter(({ name }) => name !== file.name), file];
  return saveRuleset(database, file);
}

export function dropRuleset(name: string): void {
  savedRulesets.value = savedRulesets.value.filter((file) => file.name !== name);
  void deleteRuleset(database, name);
}
