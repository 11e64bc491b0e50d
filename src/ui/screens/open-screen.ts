import { once } from '../state/once';
import { showFetched } from '../state/route';

// These screens are fetched when they are opened, to keep the first download small.

export const loadPlay = once(() => import('./play-screens'));

export function showSettings(): void {
  showFetched('settings', async () => (await import('./settings/settings-screen')).SettingsScreen);
}

export function showHistory(): void {
  showFetched('history', async () => (await import('./history/history-screen')).openHistory());
}

export function showWorkbench(): void {
  showFetched('workbench', async () => (await import('./workbench/open')).openWorkbench());
}
