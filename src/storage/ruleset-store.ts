import { checkRulesetFile, rulesetData, type RulesetFile } from '../formats/ruleset-file';
import type { Database } from './database';
import { load, putUnlessNewer } from './records';

export function loadRulesets(database: Database): Promise<RulesetFile[]> {
  return load(database, 'rulesets', checkRulesetFile);
}

/** Returns whether it was saved. It replaces one of the same name. */
export async function saveRuleset(database: Database, file: RulesetFile): Promise<boolean> {
  const isSaved = await database.transact(['rulesets'], 'readwrite', ({ rulesets }) =>
    putUnlessNewer(rulesets, file.name, rulesetData(file)),
  );
  return isSaved ?? false;
}

export async function deleteRuleset(database: Database, name: string): Promise<void> {
  await database.transact(['rulesets'], 'readwrite', ({ rulesets }) => rulesets.delete(name));
}
