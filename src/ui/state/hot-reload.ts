// Only under the development server: an edit to a system takes effect in the game that is in play.
import { reloaded } from '../../game/tuning';
import { SYSTEMS } from '../../modes/support/system-catalogue';
import { codeEdition } from './modes';
import { route } from './route';

import.meta.hot?.on('vite:afterUpdate', () => {
  codeEdition.value++;
  if (route.value.screen !== 'game') return;
  const { session } = route.value.round;
  const { systems } = session.game.ruleset;
  if (systems.every(({ system }) => SYSTEMS.get(system.name) === system)) return;
  session.game.retune(reloaded(systems));
  session.nudges.value++;
});
