import { canonicalJson, digest } from '../engine/digest';
import { versionOf } from '../formats/reading/versions';
import { checkDraft, DRAFT, type Draft } from '../formats/ruleset/draft';
import { checkRulesetFile, rulesetData, type RulesetFile } from '../formats/ruleset/ruleset-file';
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

export async function deleteRuleset(database: Database, name: string): Promise<boolean> {
  return (await database.transact(['rulesets'], 'readwrite', ({ rulesets }) => rulesets.delete(name))) !== null;
}

export const draftIdOf = (file: RulesetFile): string => digest(canonicalJson({ ...rulesetData(file), version: 0 }));

/** Newest first. */
export async function listDrafts(database: Database): Promise<Draft[]> {
  return (await load(database, 'drafts', checkDraft)).sort((a, b) => b.changedAt - a.changedAt);
}

/** Stores one draft in the place of another. Either may be null. Returns whether that worked. */
export async function replaceDraft(
  database: Database,
  oldId: string | null,
  file: RulesetFile | null,
): Promise<boolean> {
  const id = file && draftIdOf(file);
  const isDone = await database.transact(['drafts'], 'readwrite', async ({ drafts }) => {
    if (oldId !== null) await drafts.delete(oldId);
    if (file && id)
      await drafts.put({ version: versionOf(DRAFT), id, changedAt: Date.now(), ruleset: rulesetData(file) }, id);
    return true;
  });
  return isDone ?? false;
}
