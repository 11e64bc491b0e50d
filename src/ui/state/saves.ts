import { signal } from '@preact/signals';
import { DEFAULT_SETTINGS, type Settings } from '../../formats/settings';
import { Database } from '../../storage/database';
import { ScoreStore } from '../../storage/score-store';
import { loadSettings, saveSettings } from '../../storage/settings-store';
import { texts } from '../texts/en';
import { notify } from './notices';

export const database = new Database((problem) => notify(texts.storage[problem]));

export const scores = new ScoreStore(database);
export const settings = signal<Settings>(DEFAULT_SETTINGS);

export async function restoreSettings(): Promise<void> {
  const loaded = await loadSettings(database);
  settings.value = loaded.settings;
  for (const name of loaded.replaced) notify(texts.settingReplaced(texts.settingNames[name]));
}

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  void saveSettings(database, changes);
}
