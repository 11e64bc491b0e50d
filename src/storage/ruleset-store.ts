import { checkRulesetFile, rulesetData, type RulesetFile } from '../formats/ruleset-file';
import type { Database } from './database';

/** The saved rulesets. One that can't be read is left where it is, and listed with the reason. */
export async function loadRulesets(
  database: Database,
): Promise<{ files: RulesetFile[]; unread: [name: string, reason: string][] }> {
  const loaded: Awaited<ReturnType<typeof loadRulesets>> = { files: [], unread: [] };
  for (const [name, record] of await database.readAll('rulesets')) {
    try {
      loaded.files.push(checkRulesetFile(record));
    } catch (error) {
      loaded.unread.push([String(name), (error as Error).message]);
    }
  }
  return loaded;
}

/** Returns whether it was saved. It replaces one of the same name. */
export async function saveRuleset(database: Database, file: RulesetFile): Promise<boolean> {
  return (
    (await database.transact('rulesets', 'readwrite', (store) => store.put(rulesetData(file), file.name))) !== null
  );
}

export async function deleteRuleset(database: Database, name: string): Promise<void> {
  await database.transact('rulesets', 'readwrite', (store) => store.delete(name));
}
