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
export function saveRuleset(database: Database, file: RulesetFile): Promise<boolean> {
  return database.change(['rulesets'], ({ rulesets }) => putUnlessNewer(rulesets, file.name, rulesetData(file)));
}

export function deleteRuleset(database: Database, name: string): Promise<boolean> {
  return database.change(['rulesets'], ({ rulesets }) => rulesets.delete(name));
}

export const draftIdOf = (file: RulesetFile): string => digest(canonicalJson({ ...rulesetData(file), version: 0 }));

/** Newest first. */
export async function listDrafts(database: Database): Promise<Draft[]> {
  return (await load(database, 'drafts', checkDraft)).sort((a, b) => b.changedAt - a.changedAt);
}

/** Stores one draft in the place of another. Either may be null. Returns whether that worked. */
export function replaceDraft(database: Database, oldId: string | null, file: RulesetFile | null): Promise<boolean> {
  const id = file && draftIdOf(file);
  return database.change(['drafts'], async ({ drafts }) => {
    if (oldId !== null) await drafts.delete(oldId);
    if (file && id)
      await drafts.put({ version: versionOf(DRAFT), id, changedAt: Date.now(), ruleset: rulesetData(file) }, id);
  });
}
