// Whatever has been in the Workbench, and is nowhere else, is stored as a draft until its maker saves or discards it.

import { computed, effect, signal } from '@preact/signals';
import { versionOf } from '../../../formats/reading/versions';
import { DRAFT, type Draft } from '../../../formats/ruleset/draft';
import { rulesetData, type RulesetFile } from '../../../formats/ruleset/ruleset-file';
import { workbenchTexts } from '../../../locales/en/workbench';
import { modesInOrder } from '../../../runtime/blocks/options';
import { rulesetOf } from '../../../runtime/lists/ruleset-mode';
import { draftIdOf, listDrafts, replaceDraft } from '../../../storage/ruleset-store';
import { tell } from '../../stores/notices';
import { once } from '../../stores/once';
import { restoreRulesets, savedRulesets, SHIPPED, unstoredNames } from '../../stores/rulesets';
import { database } from '../../stores/saves';
import { history, openDraft, tidiedDraft } from './draft';

export const drafts = signal<readonly Draft[]>([]);

export const draftId = computed(() => draftIdOf(tidiedDraft.value));

const isStored = signal(true);
const builtInIds = computed(() => [...SHIPPED, ...modesInOrder().map(rulesetOf)].map(draftIdOf));
const savedIds = computed(() =>
  savedRulesets.value.filter(({ name }) => !unstoredNames.value.includes(name)).map(draftIdOf),
);

/** Where the ruleset in the Workbench is kept. Null for one that comes with the game. */
export const draftStatus = computed((): 'saved' | 'draft' | 'notStored' | null => {
  if (savedIds.value.includes(draftId.value)) return 'saved';
  if (builtInIds.value.includes(draftId.value)) return null;
  return isStored.value ? 'draft' : 'notStored';
});

export const isUnsaved = computed(() => draftStatus.value === 'draft' || draftStatus.value === 'notStored');

async function restoreDrafts(): Promise<void> {
  drafts.value = await listDrafts(database);
}

/** The stored draft that the next edit replaces, and the opening that it belongs to. */
let last: { id: string; opening: number } | null = null;

/** From here on each edit replaces its draft. Opening another ruleset leaves that where it is. */
export const keepDrafts = once(async (): Promise<void> => {
  effect(() => {
    const [id, { opening }, file] = [draftId.value, history.present.value, isUnsaved.value ? tidiedDraft.peek() : null];
    const oldId = last?.opening === opening ? last.id : null;
    if (file && oldId === id) return;
    last = file && { id, opening };
    if (file ?? oldId) void store(oldId, file);
  });
  await restoreDrafts();
});

async function store(oldId: string | null, file: RulesetFile | null): Promise<void> {
  const isDone = await replaceDraft(database, oldId, file);
  isStored.value = isDone || !file;
  if (!isDone) return;
  const [id, changedAt] = [file && draftIdOf(file), Date.now()];
  const others = drafts.peek().filter((other) => other.id !== oldId && other.id !== id);
  drafts.value =
    file && id ? [{ version: versionOf(DRAFT), id, changedAt, ruleset: rulesetData(file) }, ...others] : others;
}

/** Another tab may have gone on from the same draft, or discarded it. */
export async function followOtherTabs(): Promise<void> {
  await Promise.all([restoreRulesets(), restoreDrafts()]);
  if (isUnsaved.peek() && !drafts.peek().some(({ id }) => id === draftId.peek())) await store(null, tidiedDraft.peek());
}

/** For a saved ruleset that is about to be replaced or deleted. */
export async function keepReplaced(old: RulesetFile): Promise<boolean> {
  const isDone = await replaceDraft(database, null, old);
  await restoreDrafts();
  return isDone;
}

/** Opens another ruleset, and deletes the draft. Undo still brings it back. */
export async function discardDraft(next: RulesetFile): Promise<void> {
  const copies = drafts.peek().filter(({ ruleset }) => draftIdOf(ruleset) === draftId.peek());
  openDraft(next);
  for (const { id } of copies) await store(id, null);
}

/** Opens a ruleset from outside, and says where the work that was open has gone. */
export function openBesideDraft(file: RulesetFile): void {
  if (draftStatus.peek() === 'draft' && draftIdOf(file) !== draftId.peek()) tell(workbenchTexts.draftKept);
  openDraft(file);
}
