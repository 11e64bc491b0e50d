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

/** It lasts through a test play, with its history. */
let current: { editing: Editing<Level>; stopKeeping: () => void } | null = null;

function open(editing: Editing<Level>): void {
  current?.stopKeeping();
  const { id, tidied, isChanged } = editing;
  // Every change is kept as the draft.
  const stopKeeping = effect(() => void putLevel(database, id, { draft: isChanged.value ? tidied.value : null }));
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
  const isAsLeft =
    current?.editing.id === id &&
    canonicalJson(current.editing.tidied.peek()) === canonicalJson(stored?.draft ?? level);
  // With its history.
  if (current && isAsLeft) open(current.editing);
  else if (stored) open(new Editing(id, stored.draft ?? level, stored.saved, true));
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
