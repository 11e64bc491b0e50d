import { computed } from '@preact/signals';
import type { RulesetFile } from '../../../formats/ruleset-file';
import { modeOf, rulesetOf, tunedListOf } from '../../../game/tuning';
import { orderWarningsOf } from '../../../rulesets/order-warnings';
import { resolveRules } from '../../../rulesets/resolved-rules';
import { looseEndsOf, vocabularyOf } from '../../../rulesets/rule/vocabulary';
import { SYSTEMS } from '../../../rulesets/system-catalogue';
import { allModes } from '../../stores/modes';
import { UndoHistory } from '../../stores/undo-history';
import type { ListDraft } from './list-edits';

/** `opening` goes up when another ruleset is put in the Workbench. Going there or back calls for a new game. */
export const history = new UndoHistory({ file: rulesetOf(allModes()[0]), opening: 0 });

/** The ruleset in the Workbench. It lasts as long as the page. */
export const draft = computed(() => history.present.value.file);

export function edit(changes: Partial<RulesetFile>, subject?: string): void {
  const { file, opening } = history.present.peek();
  history.change({ file: { ...file, ...changes }, opening }, subject);
}

export function openDraft(file: RulesetFile): void {
  history.change({ file, opening: history.present.peek().opening + 1 });
}

/** With nothing before it to go back to. */
export function beginDraft(file: RulesetFile): void {
  history.present.value = { file, opening: 0 };
}

export function draftAsList(): ListDraft {
  const [rules, list] = [resolveRules(modeOf(draft.value)), tunedListOf(draft.value.systems)];
  return {
    scope: { well: rules.well, list, vocabulary: vocabularyOf(list) },
    entries: draft.value.systems,
    catalogue: SYSTEMS,
    orderWarnings: [...orderWarningsOf(rules.systems), ...looseEndsOf(rules)],
    edit: (systems, subject) => edit({ systems }, subject),
  };
}
