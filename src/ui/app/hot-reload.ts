// Only under the development server: an edit to a system takes effect in the game that is in play.
import { reloaded } from '../../runtime/lists/ruleset-mode';
import { route } from '../route/route';
import { codeEdition } from '../stores/code-edition';

import.meta.hot?.on('vite:afterUpdate', () => {
  codeEdition.value++;
  if (!route.value.active) return;
  const { loop } = route.value.active;
  const [{ listed: systems }, catalogue] = [loop.game, loop.game.catalogue()];
  if (systems.every(({ system }) => system.rule ?? system.script ?? (catalogue.get(system.name) ?? system) === system))
    return;
  loop.game.retune(reloaded(systems, catalogue));
  loop.nudges.value++;
});
