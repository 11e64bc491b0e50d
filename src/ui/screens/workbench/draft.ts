import { computed } from '@preact/signals';
import { Decision } from '../../../components/match';
import { isSame } from '../../../formats/reading/is-same';
import {
  catalogueOf,
  MAX_DESCRIPTION,
  MAX_RULESET_NAME,
  rulesetData,
  type RulesetFile,
} from '../../../formats/ruleset/ruleset-file';
import { cleanName } from '../../../formats/saves/player-name';
import { orderWarningsOf, warningsBetween } from '../../../rulesets/order-warnings';
import type { ResolvedRuleset } from '../../../rulesets/resolved-ruleset';
import { rulesIn, writtenCountersOf } from '../../../rulesets/rule/values';
import { looseEndsOf, vocabularyOf, type LooseEnd } from '../../../rulesets/rule/vocabulary';
import { isSupplied } from '../../../runtime/lists/list-traits';
import { modeOf, rulesetOf, tunedListOf } from '../../../runtime/lists/ruleset-mode';
import { matchEntriesOf, withMatchList } from '../../../runtime/lists/script-edits';
import { allModes } from '../../stores/modes';
import { devices } from '../../stores/player-host';
import { UndoHistory } from '../../stores/undo-history';
import type { ListDraft } from './list-edits';
import { catalogueWith } from '../../../rulesets/scripts/loaded';

/** `opening` changes when another ruleset is put in the Workbench. Going there or back calls for a new game. */
export const history = new UndoHistory({ file: rulesetOf(allModes()[0]), opening: 0 });

/** The ruleset in the Workbench. */
export const draft = computed(() => history.present.value.file);

export function edit(changes: Partial<RulesetFile>, subject?: string): void {
  const { file, opening } = history.present.peek();
  history.change({ file: { ...file, ...changes }, opening }, subject);
}

export function openDraft(file: RulesetFile): void {
  if (!isSame(rulesetData(file), rulesetData(draft.peek()))) history.change({ file, opening: Date.now() });
}

/** The draft with its texts as they are stored. While a name is typed, it may end in a space. */
export const tidiedDraft = computed((): RulesetFile => {
  const { name, description } = draft.value;
  return {
    ...draft.value,
    name: cleanName(name, MAX_RULESET_NAME),
    description: cleanName(description, MAX_DESCRIPTION),
  };
});

/** With nothing before it to go back to. */
export function beginDraft(file: RulesetFile): void {
  history.present.value = { file, opening: 0 };
}

/** What is likely a slip, but no error in a program: a counter that is only shown, and a key that the player has for something else. */
function hintsOf({ systems }: ResolvedRuleset): LooseEnd[] {
  const written = writtenCountersOf(systems);
  return rulesIn(systems).flatMap(([system, { key, then }]) => {
    const hint = (got: string, cause: LooseEnd['cause']): LooseEnd => ({
      kind: 'loose-end',
      system,
      field: '',
      allowed: '',
      got,
      cause,
    });
    const shown = then.flatMap((action) =>
      action.do === 'show' && !written.includes(action.counter) ? hint(action.counter, 'uncounted') : [],
    );
    return key && devices.commandOfKey(key) ? [...shown, hint(key, 'key-taken')] : shown;
  });
}

export function draftAsList(): ListDraft {
  const catalogue = catalogueWith(draft.value.scripts);
  const [rules, list] = [modeOf(draft.value).resolved, tunedListOf(draft.value.systems, catalogue)];
  return {
    scope: { well: rules.well, list, vocabulary: vocabularyOf(list) },
    entries: draft.value.systems,
    description: draft.value.description,
    catalogue: new Map([...catalogue].filter(([, { ofMatch }]) => !ofMatch)),
    orderWarnings: [...orderWarningsOf(rules.systems), ...looseEndsOf(rules), ...hintsOf(rules)],
    edit: (systems, subject, [from, to] = ['', '']) =>
      edit({ systems, ...(from === draft.peek().rankedBy && { rankedBy: to }) }, subject),
  };
}

export function draftAsMatchList(): ListDraft {
  const [entries, catalogue] = [matchEntriesOf(draft.value), catalogueOf(draft.value.scripts, true)];
  const systems = tunedListOf(
    entries.filter(({ off }) => !off),
    catalogue,
  );
  return {
    entries,
    catalogue: new Map([...catalogue].filter(([, { ofMatch }]) => ofMatch)),
    orderWarnings: [
      ...warningsBetween(systems),
      ...(isSupplied({ systems }, Decision) ? [] : [{ kind: 'no-verdict' as const }]),
    ],
    edit(next, subject) {
      const { file, opening } = history.present.peek();
      history.change({ file: withMatchList(file, next), opening }, subject);
    },
  };
}
