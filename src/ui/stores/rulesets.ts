import { batch, effect, signal } from '@preact/signals';
import type { RulesetFile } from '../../formats/ruleset/ruleset-file';
import { TUNED_PREFIX } from '../../rulesets/mode-prefixes';
import { modeOf, shippedRulesets } from '../../runtime/lists/ruleset-mode';
import { deleteRuleset, loadRulesets, saveRuleset } from '../../storage/ruleset-store';
import { codeEdition } from './code-edition';
import { shippedNames, tunedModes } from './modes';
import { database, settings } from './saves';

export const SHIPPED = shippedRulesets();
export const savedRulesets = signal<readonly RulesetFile[]>([]);

/** The names of those among them that storage has refused. */
export const unstoredNames = signal<readonly string[]>([]);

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

/** Also follows what another tab has saved or deleted since. */
export async function restoreRulesets(): Promise<void> {
  const isUnstored = ({ name }: RulesetFile): boolean => unstoredNames.peek().includes(name);
  const files = await loadRulesets(database);
  savedRulesets.value = [...files.filter((file) => !isUnstored(file)), ...savedRulesets.peek().filter(isUnstored)];
}

/** Likewise, but it waits only if the mode that is chosen is one of them: another tab may keep the saves busy. */
export async function restoreChosenMode(): Promise<void> {
  const restoring = restoreRulesets();
  if (settings.peek().mode.startsWith(TUNED_PREFIX)) await restoring;
}

/** Returns whether it reached storage. Either way it is in the menu until the page closes. */
export async function keepRuleset(file: RulesetFile): Promise<boolean> {
  const isStored = await saveRuleset(database, file);
  list(file.name, file, isStored);
  return isStored;
}

/** Returns whether it is gone. */
export async function dropRuleset(name: string): Promise<boolean> {
  const isGone = (await deleteRuleset(database, name)) || unstoredNames.peek().includes(name);
  if (isGone) list(name, null, true);
  return isGone;
}

function list(name: string, file: RulesetFile | null, isStored: boolean): void {
  batch(() => {
    unstoredNames.value = [...unstoredNames.peek().filter((other) => other !== name), ...(isStored ? [] : [name])];
    savedRulesets.value = [...savedRulesets.peek().filter((other) => other.name !== name), ...(file ? [file] : [])];
  });
}
