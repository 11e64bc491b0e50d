import { computed } from '@preact/signals';
import { render } from 'preact';
import { speak } from '../../locales/chosen-language';
import { texts } from '../../locales/en/core';
import { isShortcut, isTyping } from '../../player/input/keyboard';
import { adapterLoaders, loadModeAdapter } from '../play/game-adapter';
import { installMashGuard } from '../play/mash-guard';
import { roomAbove } from '../route/route';
import { watchAppearance } from '../stores/appearance';
import { codeEdition } from '../stores/code-edition';
import { reportLoadFailure } from '../stores/notices';
import { once } from '../stores/once';
import { withProgress } from '../stores/overlays';
import { devices, toggleMute } from '../stores/player-host';
import { restoreSettings, settings, watchSaves } from '../stores/saves';
import { hasServer, lookForServer } from '../stores/server';
import { installClickGuard } from '../widgets/click-guard';
import { watchAddress } from './address-bar';
import { App, watchRoute } from './app';
import { workMenusByGamepad } from './gamepad-menus';
import { watchImports } from './imports';
import { loadSandbox } from '../../rulesets/scripts/fetch-sandbox';
import { tabHasScripts } from '../stores/tab-storage';

// So that a mistake in any mode's file is told at once.
if (import.meta.env.DEV) void import('../../modes/catalogue').then(() => codeEdition.value++);

/** It works on every screen, but not while something else is taking the keys. */
function watchMuteKey(): void {
  window.addEventListener('keydown', (event) => {
    if (event.repeat || event.defaultPrevented || isTyping(event) || isShortcut(event)) return;
    if (devices.commandOfKey(event.code) === 'mute') toggleMute();
  });
}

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

/** Its code is fetched when the settings first name a skin, a picture or a pack, and then follows them by itself. */
function wearMediaIfAny(): Promise<unknown> {
  const hasAny = computed(() => [settings.value.skin, settings.value.backdrop, settings.value.sounds].some(Boolean));
  const wear = async (): Promise<unknown> =>
    hasAny.peek() && import('../media/wear').then(({ isWorn }) => isWorn, reportLoadFailure);
  hasAny.subscribe(() => void wear());
  return wear();
}

async function start(): Promise<void> {
  // At once, with no screen yet: another tab may keep the saves busy for a long while, as it imports a backup.
  render(<App />, document.body);
  await withProgress(texts.loadingSaves, restoreSettings);
  const language = computed(() => settings.value.language);
  const translate = (): Promise<void> => speak(language.peek()).catch(reportLoadFailure);
  await translate();
  language.subscribe(() => void translate());
  window.addEventListener('languagechange', () => void translate());

  if (tabHasScripts()) await loadSandbox().catch(reportLoadFailure);
  await wearMediaIfAny();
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

/** Finds out whether the site has a server, and then catches up with it, and returns to its room. */
function watchServer(): void {
  const look = async (): Promise<void> => {
    if (await lookForServer()) await (await import('../online/posts')).meetServer();
  };
  const lookQuietly = (): void => void look().catch(() => undefined);
  window.addEventListener('online', lookQuietly);
  window.addEventListener('focus', () => hasServer.peek() || lookQuietly());
  lookQuietly();
  if (roomAbove()) import('../online/room-session').then(({ rejoin }) => rejoin()).catch(() => undefined);
}
