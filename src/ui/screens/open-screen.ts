import type { FunctionComponent } from 'preact';
import { reportLoadFailure } from '../state/notices';
import { route } from '../state/route';

// These screens are fetched when they are opened, to keep the first download small.

function show(screen: 'settings' | 'workbench', load: () => Promise<FunctionComponent | null>): void {
  const from = route.value;
  load().then((Screen) => {
    if (Screen && route.value === from) route.value = { screen, Screen };
  }, reportLoadFailure);
}

export function showSettings(): void {
  show('settings', async () => (await import('./settings/settings-screen')).SettingsScreen);
}

export function showWorkbench(): void {
  show('workbench', async () => (await import('./workbench/open')).openWorkbench());
}

/** Opens the ruleset that the page's address carries, if it carries one. A game in play is left alone. */
export function openLinkedRuleset(): void {
  const { hash, pathname, search } = location;
  if (!hash.startsWith('#ruleset') || route.value.screen === 'game') return;
  // Or a reload would put the link's ruleset over the player's changes.
  history.replaceState(null, '', pathname + search);
  show('workbench', async () => (await import('./workbench/open')).openLink(hash));
}
