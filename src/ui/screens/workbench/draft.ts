import { signal } from '@preact/signals';
import type { RulesetFile } from '../../../formats/ruleset-file';
import { modeOf, rulesetOf } from '../../../game/tuning';
import { findSurprises } from '../../../modes/support/surprises';
import { SYSTEMS } from '../../../modes/support/system-catalogue';
import { allModes } from '../../state/modes';
import { UndoHistory } from '../../state/undo-history';
import type { ListDraft } from './list-edits';

export const history = new UndoHistory(rulesetOf(allModes()[0]));

/** The ruleset on the bench. It lasts as long as the page. */
export const draft = history.present;

/** Goes up when another ruleset is put on the bench, which calls for a new game. */
export const openings = signal(0);

export function edit(changes: Partial<RulesetFile>, subject?: string): void {
  history.change({ ...draft.peek(), ...changes }, subject);
}

export function open(file: RulesetFile): void {
  edit(file);
  openings.value++;
}

export function draftAsList(): ListDraft {
  return {
    entries: draft.value.systems,
    catalogue: SYSTEMS,
    surprises: findSurprises(modeOf(draft.value).systems),
    edit: (systems, subject) => edit({ systems }, subject),
  };
}
