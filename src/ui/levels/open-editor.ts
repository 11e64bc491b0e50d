import { MAX_LEVEL_NAME, type LevelBase } from '../../formats/level/level';
import { checkLevel, type Level, type StoredLevel } from '../../formats/level/level-file';
import { isSame } from '../../formats/reading/is-same';
import { limitName } from '../../formats/saves/player-name';
import { levelTexts } from '../../locales/en/levels';
import { randomId } from '../../storage/database';
import { loadLevel, putEditedLevel, putLevel } from '../../storage/level-store';
import { show } from '../route/route';
import { forgetDismissals, tell } from '../stores/notices';
import { askToPersist, database, refreshSaves } from '../stores/saves';
import { keepInTab, readFromTab } from '../stores/tab-storage';
import { keepUndoInTab, restoreUndo } from '../stores/undo-history';
import { Editing } from './editing';
import { chooseLevel, nameOf, type ListedLevel } from './level-list';

/** By id. Each that has a history keeps it until the page closes, so an edit can be undone after leaving. */
const editings = new Map<string, Editing<Level>>();
let current: { editing: Editing<Level>; stopKeeping: () => void } | null = null;

/** What a reload needs of the editor. Another tab may have changed the database's draft, and a new level is not there at all. */
type TabCopy = Pick<Editing<Level>, 'id' | 'base' | 'lastDraft' | 'hasOwnWork'> & {
  readonly level: Level;
  readonly isWork?: boolean;
};

function keepTabCopy({ id, base, lastDraft, hasOwnWork, tidied, isWork }: Editing<Level>): void {
  keepInTab('editor', {
    id,
    base,
    lastDraft,
    hasOwnWork,
    level: tidied.peek(),
    isWork: isWork.peek(),
  } satisfies TabCopy);
}

async function store(editing: Editing<Level>, changes: { draft: Level | null; saved?: Level }): Promise<boolean> {
  const { id, lastDraft } = editing;
  editing.lastDraft = changes.draft;
  editing.hasOwnWork = changes.draft !== null;
  keepTabCopy(editing);
  const isDone = await putEditedLevel(database, id, changes, lastDraft);
  if (!isDone) editing.lastDraft = lastDraft;
  return isDone;
}

async function storeDraft(editing: Editing<Level>): Promise<void> {
  editing.isDraftStored.value = await store(editing, {
    draft: editing.isChanged.peek() ? editing.tidied.peek() : null,
  });
}

/** Makes it the level in the editor, whose every change is stored. */
function keepDrafts(editing: Editing<Level>): void {
  current?.stopKeeping();
  if (current?.editing.isUntouched) editings.delete(current.editing.id);
  let last = editing.tidied.peek();
  const stops = [
    editing.tidied.subscribe((level) => {
      if (level !== last && !isFollowing) void storeDraft(editing);
      last = level;
    }),
    keepUndoInTab('editor-undo', editing.history),
  ];
  editings.set(editing.id, editing);
  current = { editing, stopKeeping: () => stops.forEach((stop) => stop()) };
  keepTabCopy(editing);
}

/** While the editor takes in what another tab has stored, which is no work of its own. */
let isFollowing = false;

/** Brings the editor up to date with what other tabs have done. Its own work stays, and is stored again. */
export async function followStorage(editing: Editing<Level>): Promise<void> {
  const before = editing.tidied.peek();
  const { saved = null, draft = null } = (await loadLevel(database, editing.id)) ?? {};
  if (before !== editing.tidied.peek() || (isSame(saved, editing.saved.peek()) && isSame(draft, editing.lastDraft)))
    return;
  editing.saved.value = saved;
  editing.isWork.value = true;
  if (editing.hasOwnWork) return storeDraft(editing);
  Object.assign(editing, { base: saved, lastDraft: draft });
  editing.isDraftStored.value = (draft ?? saved) !== null;
  isFollowing = true;
  editing.change((level) => draft ?? saved ?? level);
  isFollowing = false;
  keepTabCopy(editing);
}

function editingOfRecord({ id, saved, draft }: StoredLevel, level: Level): Editing<Level> {
  return Object.assign(new Editing(id, level, saved, true), { lastDraft: draft });
}

function open(editing: Editing<Level>): void {
  const { game } = editing.level.peek();
  keepDrafts(editing);
  chooseLevel(game, editing.id);
  show({ path: `/editor/${game}/${encodeURIComponent(editing.id)}` });
}

/** The level that the editor has at an address. Null if there is none. */
export async function editingOf(id: string): Promise<Editing<Level> | null> {
  if (current?.editing.id === id) return current.editing;
  const stored = await loadLevel(database, id);
  const kept = readFromTab('editor', (copy: TabCopy) =>
    copy.id === id ? { ...copy, level: checkLevel(copy.level) } : null,
  );
  const level = (kept?.hasOwnWork ? kept.level : null) ?? stored?.draft ?? stored?.saved ?? kept?.level;
  if (!level) return null;
  const editing = stored ? editingOfRecord(stored, level) : new Editing(id, level, null, kept?.isWork);
  // Another tab has deleted it.
  if (!stored && kept?.isWork) editing.isDraftStored.value = false;
  if (kept && isSame(kept.level, level)) restoreUndo('editor-undo', editing.history, checkLevel);
  if (kept?.hasOwnWork) Object.assign(editing, { base: kept.base, lastDraft: kept.lastDraft, hasOwnWork: true });
  keepDrafts(editing);
  if (kept?.hasOwnWork && !isSame(stored?.draft, level)) await storeDraft(editing);
  return editing;
}

/** The editor must read the level afresh. */
async function changeBehindEditor(id: string, change: Parameters<typeof putLevel>[2]): Promise<void> {
  if (!(await putLevel(database, id, change))) return;
  editings.delete(id);
  if (current?.editing.id === id) {
    current.stopKeeping();
    current = null;
  }
  if (readFromTab('editor', (copy: TabCopy) => copy.id === id)) keepInTab('editor', null);
  refreshSaves();
}

export const deleteLevel = (id: string): Promise<void> => changeBehindEditor(id, { saved: null, draft: null });

export const renameLevel = (id: string, name: string): Promise<void> =>
  changeBehindEditor(id, ({ saved, draft }) => ({
    saved: saved && { ...saved, name },
    draft: draft && { ...draft, name },
  }));

export function showLevelWorkbench({ id, level }: Pick<Editing<LevelBase>, 'id' | 'level'>): void {
  show({ path: `/level-workbench/${level.peek().game}/${encodeURIComponent(id)}` });
}

export function copyOf(level: Level): Level {
  const room = MAX_LEVEL_NAME - levelTexts.copyOf('').length;
  return { ...level, name: levelTexts.copyOf(limitName(nameOf(level), room).trim()) };
}

/** A level that `isWork` already, as an imported one is, has a draft from the start. */
export function editNew(level: Level, isWork = false): void {
  const editing = new Editing(randomId(), level, null, isWork);
  open(editing);
  if (isWork) void storeDraft(editing);
}

export function editLevel({ id, origin, level, stored }: ListedLevel): void {
  const left = editings.get(id);
  const isAsLeft = left && isSame(left.tidied.peek(), stored?.draft ?? level);
  if (left && (isAsLeft || !left.isDraftStored.peek())) open(left);
  else if (stored) open(editingOfRecord(stored, stored.draft ?? level));
  else editNew(origin === 'shipped' ? copyOf(level) : level);
}

/** Returns whether it reached storage. */
export async function saveLevel(editing: Editing<Level>): Promise<boolean> {
  const level = editing.tidied.peek();
  forgetDismissals();
  const there = (await loadLevel(database, editing.id))?.saved;
  // Another tab has saved it since. That is kept, as a copy.
  if (there && !isSame(there, editing.base) && !isSame(there, level)) {
    if (!(await putLevel(database, randomId(), { saved: copyOf(there) }))) return false;
    tell(levelTexts.editor.savedElsewhere);
  }
  const isDone = await store(editing, { saved: level, draft: null });
  if (isDone) editing.saved.value = editing.base = level;
  // It may have been changed meanwhile, and a save that failed leaves the work as a draft.
  if (editing.isChanged.peek()) await storeDraft(editing);
  if (!isDone) return false;
  void askToPersist();
  return true;
}
