import { signal } from '@preact/signals';
import { isForAnotherCopy } from '../../formats/reading/problems';
import { checkScore } from '../../formats/saves/score';
import { DEFAULT_SETTINGS, type SettingName, type Settings } from '../../formats/settings/settings';
import { texts } from '../../locales/en/core';
import { reasonOf } from '../../locales/reason';
import { Database, type StorageFailure, type Unread } from '../../storage/database';
import { Endings } from '../../storage/endings';
import { load } from '../../storage/records';
import { ScoreStore } from '../../storage/score-store';
import { editSetting, loadSettings, saveSettings } from '../../storage/settings-store';
import { notify } from './notices';

function describeStorageProblem(problem: StorageFailure | Unread): string {
  if (typeof problem === 'string') return texts.storage[problem];
  const { store, key, error } = problem;
  const what = texts.records[store](store === 'settings' ? texts.settingNames[key as SettingName] : key);
  return isForAnotherCopy(error) ? texts.leftUntouched(what, reasonOf(error)) : texts.setAside(what);
}

export const database = new Database((problem) => notify(() => describeStorageProblem(problem)));
export const scores = new ScoreStore(database);

export const settings = signal<Settings>(DEFAULT_SETTINGS);

/** Goes up when the saves may have changed behind a screen's back. */
export const savesEdition = signal(0);

export function refreshSaves(): void {
  savesEdition.value++;
}

export async function restoreSettings(): Promise<void> {
  settings.value = await loadSettings(database);
}

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  void saveSettings(database, changes);
}

/** It shows at once. What is stored is the same edit of the stored setting, which another tab may have changed. */
export function editStoredSetting<Name extends SettingName>(
  name: Name,
  edit: (value: Settings[Name]) => Settings[Name],
): void {
  const shown = edit(settings.peek()[name]);
  settings.value = { ...settings.peek(), [name]: shown };
  void editSetting(database, name, edit).then((stored) => {
    if (stored && settings.peek()[name] === shown) settings.value = { ...settings.peek(), [name]: stored };
  });
}

export function watchSaves(): void {
  // Another tab may have played meanwhile.
  window.addEventListener('focus', refreshSaves);
  // A score whose damage hides it from its leaderboard would otherwise never be noticed.
  void load(database, 'scores', checkScore);
}

/** Asks the browser never to clear the saves by itself, and says whether it agreed. Firefox asks the player. */
export async function askToPersist(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    // A page that is not secure can't ask.
    return false;
  }
}

export const endings = new Endings(database, scores);
