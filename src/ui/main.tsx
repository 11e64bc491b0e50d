import { computed } from '@preact/signals';
import { render } from 'preact';
import { TUNED_PREFIX } from '../modes/support/mode';
import { App } from './app';
import { installClickGuard } from './devices/click-guard';
import { watchDevices } from './devices/device-in-use';
import { learnKeyLabels } from './devices/input-labels';
import { watchKeysDown } from './devices/keys-down';
import { watchMuteKey } from './devices/mute-key';
import { watchArrivals } from './exchange/arrivals';
import { Overlays } from './parts/overlays';
import { loadStage } from './play/load-stage';
import { watchSpeaker } from './sounds/speaker';
import { watchLooks } from './state/looks';
import { reportLoadFailure } from './state/notices';
import { withProgress } from './state/overlays';
import { restoreSettings, settings, watchSaves } from './state/saves';
import { speak } from './texts/language';
import { texts } from './texts/texts';

window.cellfall = { game: null };
watchDevices();
watchKeysDown();
installClickGuard();
learnKeyLabels();
watchMuteKey();
watchSpeaker();
watchLooks();

/** Saved rulesets need the catalogue of systems, which is fetched apart from the menu. */
const restoreRulesets = (): Promise<void> =>
  import('./state/rulesets').then((rulesets) => rulesets.restoreRulesets(), reportLoadFailure);

async function start(): Promise<void> {
  // Another tab may keep the saves busy for a long while, as it does while it imports a backup.
  render(<Overlays />, document.body);
  await withProgress(texts.loadingSaves, restoreSettings);
  const language = computed(() => settings.value.language);
  const translate = (): Promise<void> => speak(language.peek()).catch(reportLoadFailure);
  await translate();
  language.subscribe(() => void translate());
  window.addEventListener('languagechange', () => void translate());
  const startsWithRuleset = settings.value.mode.startsWith(TUNED_PREFIX);
  if (startsWithRuleset) await restoreRulesets();
  render(<App />, document.body);
  if (!startsWithRuleset) void restoreRulesets();
  watchSaves();
  watchArrivals();
  // Once the menu is painted, Pixi loads behind it. A failure is reported if the player then starts a game.
  requestAnimationFrame(() => setTimeout(() => void loadStage().catch(() => undefined)));
  // Only a secure page has a service worker, and a browser may refuse one even there.
  if (import.meta.env.PROD) import('./state/updates').then(({ workOffline }) => workOffline()).catch(() => undefined);
}

void start();
if (import.meta.hot) void import('./state/hot-reload');
