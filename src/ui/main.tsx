import { render } from 'preact';
import { App } from './app';
import { installMashGuard } from './devices/mash-guard';
import { loadStage } from './play/load-stage';
import { restoreSettings } from './state/saves';

window.cellfall = { game: null };
installMashGuard();

void restoreSettings().then(() => {
  render(<App />, document.body);
  // Once the menu is painted, Pixi loads behind it. A failure is reported if the player then starts a game.
  requestAnimationFrame(() => setTimeout(() => void loadStage().catch(() => undefined)));
});
