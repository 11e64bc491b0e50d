import { effect } from '@preact/signals';
import { canonicalJson } from '../../../engine/digest';
import { MAX_LEVEL_NAME } from '../../../formats/level';
import type { Level } from '../../../formats/level-file';
import { limitName } from '../../../formats/player-name';
import { listLevels, putLevel } from '../../../storage/level-store';
import { randomId } from '../../../storage/random-id';
import { forgetDismissals, tell } from '../../state/notices';
import { route, type EditorRoute } from '../../state/route';
import { askToPersist, database } from '../../state/saves';
import { levelTexts } from '../../texts/level-texts';
import { choose, nameOf, type ShelfEntry } from '../levels/shelf';
import { Editing } from './editing';

/** By id. Each keeps its history until the page closes, so an edit can be undone after leaving. */
const editings = new Map<string, Editing<Level>>();
let current: { editing: Editing<Level>; stopKeeping: () => void } | null = null;

/** `isStored` is whether storage has it as it is now. Writing it again could undo what another tab has done since. */
function open(editing: Editing<Level>, isStored = false): void {
  current?.stopKeeping();
  const { id, tidied, isChanged, isDraftStored } = editing;
  let skipsOne = isStored;
  const stopKeeping = effect(() => {
    const draft = isChanged.value ? tidied.value : null;
    if (!skipsOne) void putLevel(database, id, { draft }).then((isDone) => (isDraftStored.value = isDone));
    skipsOne = false;
  });
  editings.set(id, editing);
  current = { editing, stopKeeping };
  choose(tidied.peek().game, id);
  route.value = { screen: 'editor', game: tidied.peek().game };
}

export function editingOf({ game }: EditorRoute): Editing<Level> {
  if (current?.editing.level.peek().game !== game) throw new Error('No level is being edited.');
  return current.editing;
}

export function copyOf(level: Level): Level {
  const room = MAX_LEVEL_NAME - levelTexts.copyOf('').length;
  return { ...level, name: levelTexts.copyOf(limitName(nameOf(level), room).trim()) };
}

/** A level that `isWork` already, as an imported one is, has a draft from the start. */
export function editNew(level: Level, isWork = false): void {
  open(new Editing(randomId(), level, null, isWork));
}

export function editEntry({ id, origin, level, stored }: ShelfEntry): void {
  const left = editings.get(id);
  const isAsLeft = left && canonicalJson(left.tidied.peek()) === canonicalJson(stored?.draft ?? level);
  if (left && (isAsLeft || !left.isDraftStored.peek())) open(left, isAsLeft);
  else if (stored) open(new Editing(id, stored.draft ?? level, stored.saved, true), true);
  else editNew(origin === 'shipped' ? copyOf(level) : level);
}

/** Returns whether it reached storage. */
export async function save(editing: Editing<Level>): Promise<boolean> {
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
