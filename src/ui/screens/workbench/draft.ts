import { computed, signal } from '@preact/signals';
import type { RulesetFile } from '../../../formats/ruleset-file';
import { modeOf, rulesetOf } from '../../../game/tuning';
import { findSurprises } from '../../../modes/support/surprises';
import { SYSTEMS } from '../../../modes/support/system-catalogue';
import { allModes } from '../../state/modes';
import type { ListDraft } from './list-edits';

const MAX_UNDO = 200;

/** The ruleset on the bench. It lasts as long as the page. */
export const draft = signal<RulesetFile>(rulesetOf(allModes()[0]));

/** Goes up when another ruleset is put on the bench, which calls for a new game. */
export const openings = signal(0);

const history = signal<readonly RulesetFile[]>([]);
let lastSubject: string | undefined;

export const canUndo = computed(() => history.value.length > 0);

/** A run of edits to one `subject`, as a slider makes, is one step to undo. */
export function edit(changes: Partial<RulesetFile>, subject?: string): void {
  if (subject === undefined || subject !== lastSubject)
    history.value = [...history.value.slice(-MAX_UNDO), draft.value];
  lastSubject = subject;
  draft.value = { ...draft.value, ...changes };
}

export function open(file: RulesetFile): void {
  edit(file);
  openings.value++;
}

export function undo(): void {
  lastSubject = undefined;
  draft.value = history.value.at(-1) ?? draft.value;
  history.value = history.value.slice(0, -1);
}

export function draftAsList(): ListDraft {
  return {
    entries: draft.value.systems,
    catalogue: SYSTEMS,
    surprises: findSurprises(modeOf(draft.value).systems),
    edit: (systems, subject) => edit({ systems }, subject),
  };
}
