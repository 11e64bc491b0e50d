import { effect } from '@preact/signals';
import { canonicalJson } from '../../../engine/digest';
import { MAX_LEVEL_NAME, type LevelBase } from '../../../formats/level';
import { checkLevel, type Level } from '../../../formats/level-file';
import { limitName } from '../../../formats/player-name';
import { listLevels, putLevel } from '../../../storage/level-store';
import { randomId } from '../../../storage/random-id';
import { levelTexts } from '../../i18n/level-texts';
import { forgetDismissals, tell } from '../../stores/notices';
import { askToPersist, database } from '../../stores/saves';
import { keepInTab, readFromTab } from '../../stores/tab-storage';
import { show } from '../route';
import { Editing } from './editing';
import { chooseLevel, nameOf, type ListedLevel } from './level-list';

/** By id. Each that has a history keeps it until the page closes, so an edit can be undone after leaving. */
const editings = new Map<string, Editing<Level>>();
let current: { editing: Editing<Level>; stopKeeping: () => void } | null = null;

/** `isStored` is whether storage has it as it is now. Writing it again could undo what another tab has done since. */
function keepDrafts(editing: Editing<Level>, isStored: boolean): void {
  current?.stopKeeping();
  if (current?.editing.isUntouched) editings.delete(current.editing.id);
  const { id, tidied, isChanged, isDraftStored } = editing;
  let skipsOne = isStored;
  const stopKeeping = effect(() => {
    const draft = isChanged.value ? tidied.value : null;
    if (!skipsOne) void putLevel(database, id, { draft }).then((isDone) => (isDraftStored.value = isDone));
    skipsOne = false;
  });
  editings.set(id, editing);
  current = { editing, stopKeeping };
  // Until it is changed, a new level is in no other storage.
  keepInTab('editor', { id, level: editing.level.peek() });
}

function open(editing: Editing<Level>, isStored = false): void {
  const { game } = editing.level.peek();
  keepDrafts(editing, isStored);
  chooseLevel(game, editing.id);
  show({ path: `/editor/${game}/${encodeURIComponent(editing.id)}` });
}

/** The level that the editor has at an address. Null if there is none. */
export async function editingOf(id: string): Promise<Editing<Level> | null> {
  if (current?.editing.id === id) return current.editing;
  const stored = (await listLevels(database)).find((level) => level.id === id);
  const unchanged = (kept: { id: string; level: unknown }): Level | null =>
    kept.id === id ? checkLevel(kept.level) : null;
  const level = stored?.draft ?? stored?.saved ?? readFromTab('editor', unchanged);
  if (!level) return null;
  const editing = new Editing(id, level, stored?.saved ?? null, stored !== undefined);
  keepDrafts(editing, true);
  return editing;
}

export function showLevelWorkbench({ id, level }: Pick<Editing<LevelBase>, 'id' | 'level'>): void {
  show({ path: `/level-workbench/${level.peek().game}/${encodeURIComponent(id)}` });
}

export function copyOf(level: Level): Level {
  const room = MAX_LEVEL_NAME - levelTexts.copyOf('').length;
  return { ...level, name: levelTexts.copyOf(limitName(nameOf(level), room).trim()) };
}

/** A level that `isWork` already, as an imported one is, has a draft from the start. */
export function editNew(level: Level, isWork = false): void {
  open(new Editing(randomId(), level, null, isWork));
}

export function editLevel({ id, origin, level, stored }: ListedLevel): void {
  const left = editings.get(id);
  const isAsLeft = left && canonicalJson(left.tidied.peek()) === canonicalJson(stored?.draft ?? level);
  if (left && (isAsLeft || !left.isDraftStored.peek())) open(left, isAsLeft);
  else if (stored) open(new Editing(id, stored.draft ?? level, stored.saved, true), true);
  else editNew(origin === 'shipped' ? copyOf(level) : level);
}

/** Returns whether it reached storage. */
export async function saveLevel(editing: Editing<Level>): Promise<boolean> {
  const level = editing.tidied.peek();
  forgetDismissals();
  const there = (await listLevels(database)).find(({ id }) => id === editing.id)?.saved;
  // Another tab has saved it since. That is kept, as a copy.
  if (there && ![editing.saved.peek(), level].some((known) => canonicalJson(known) === canonicalJson(there))) {
    if (!(await putLevel(database, randomId(), { saved: copyOf(there) }))) return false;
    tell(levelTexts.editor.savedElsewhere);
  }
  if (!(await putLevel(database, editing.id, { saved: level, draft: null }))) return false;
  editing.saved.value = level;
  void askToPersist();
  return true;
}
