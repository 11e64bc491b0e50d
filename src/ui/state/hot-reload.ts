// Only under the development server: an edit to a system takes effect in the game that is in play.
import { reloaded } from '../../game/tuning';
import { reasonOf } from '../texts/reason';
import { texts } from '../texts/texts';
import { codeEdition } from './modes';
import { dropAnswer, tell } from './notices';
import { route } from './route';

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
  if (route.value.screen !== 'game') return;
  const { session } = route.value.round;
  const [{ systems }, catalogue] = [session.game, session.game.catalogue()];
  if (systems.every(({ system }) => (catalogue.get(system.name) ?? system) === system)) return;
  session.game.retune(reloaded(systems, catalogue));
  session.nudges.value++;
});
