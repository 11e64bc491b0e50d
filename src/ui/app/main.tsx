import { computed } from '@preact/signals';
import { render } from 'preact';
import { adapterLoaders, loadModeAdapter } from '../flows/game-adapter';
import { installMashGuard } from '../flows/mash-guard';
import { speak } from '../../locales/chosen-language';
import { texts } from '../../locales/en/core';
import { watchAppearance } from '../stores/appearance';
import { reportLoadFailure } from '../stores/notices';
import { once } from '../stores/once';
import { withProgress } from '../stores/overlays';
import { devices } from '../stores/player-host';
import { restoreSettings, settings, watchSaves } from '../stores/saves';
import { installClickGuard } from '../widgets/click-guard';
import { watchAddress } from './address-bar';
import { App, watchRoute } from './app';
import { workMenusByGamepad } from './gamepad-menus';
import { watchImports } from './imports';
import { watchMuteKey } from './mute-key';
import { watchServer } from './online';

window.cellfall = { game: null };
adapterLoaders.set(
  'blocks',
  once(async () => (await import('../games/blocks/adapter')).createAdapter()),
);
adapterLoaders.set(
  'pegs',
  once(async () => (await import('../games/pegs/adapter')).createAdapter()),
);
installClickGuard();
installMashGuard();
workMenusByGamepad();
watchMuteKey();
watchAppearance();
devices.inUse.subscribe((device) => (document.documentElement.dataset.device = device));

async function start(): Promise<void> {
  // At once, with no screen yet: another tab may keep the saves busy for a long while, as it imports a backup.
  render(<App />, document.body);
  await withProgress(texts.loadingSaves, restoreSettings);
  const language = computed(() => settings.value.language);
  const translate = (): Promise<void> => speak(language.peek()).catch(reportLoadFailure);
  await translate();
  language.subscribe(() => void translate());
  window.addEventListener('languagechange', () => void translate());

  watchSaves();
  watchImports();
  watchAddress();
  watchRoute();
  watchServer();
  // Once the screen is painted, Pixi loads behind it. A failure is reported if the player then starts a game.
  requestAnimationFrame(() => setTimeout(() => void loadModeAdapter().catch(() => undefined)));
  // Only a secure page has a service worker, and a browser may refuse one even there.
  if (import.meta.env.PROD) import('./updates').then(({ workOffline }) => workOffline()).catch(() => undefined);
}

if (document.getElementById('too-old')?.hidden) void start();
if (import.meta.hot) void import('./hot-reload');
