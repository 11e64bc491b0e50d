// Only under the development server: an edit to a system takes effect in the game that is in play.
import { reloaded } from '../../game/tuning';
import { route } from '../flows/route';
import { reasonOf } from '../i18n/reason';
import { texts } from '../i18n/texts';
import { codeEdition } from '../stores/modes';
import { dropAnswer, tell } from '../stores/notices';

/** Vite tells only the console when the new code throws as it loads. Importing it again gives the same error. */
async function reportBadCode(urls: readonly string[]): Promise<void> {
  dropAnswer();
  try {
    await Promise.all(urls.map((url): Promise<unknown> => import(/* @vite-ignore */ url)));
  } catch (error) {
    tell(texts.editNotUsed(reasonOf(error)));
  }
}

import.meta.hot?.on('vite:afterUpdate', ({ updates }) => {
  const scripts = updates.filter(({ type }) => type === 'js-update');
  void reportBadCode(scripts.map(({ acceptedPath, timestamp }) => `${acceptedPath}?t=${timestamp}`));
  codeEdition.value++;
  if (!route.value.active) return;
  const { loop } = route.value.active;
  const [{ systems }, catalogue] = [loop.game, loop.game.catalogue()];
  if (systems.every(({ system }) => (catalogue.get(system.name) ?? system) === system)) return;
  loop.game.retune(reloaded(systems, catalogue));
  loop.nudges.value++;
});
