import { render } from 'preact';
import { App } from './app';
import { watchDevices } from './devices/device-in-use';
import { watchGamepads } from './devices/gamepad';
import { workMenusByGamepad } from './devices/gamepad-menus';
import { learnKeyLabels } from './devices/input-labels';
import { installMashGuard } from './devices/mash-guard';
import { loadStage } from './play/load-stage';
import { restoreSettings } from './state/saves';

window.cellfall = { game: null };
watchDevices();
installMashGuard();
learnKeyLabels();
workMenusByGamepad();
watchGamepads();

void restoreSettings().then(() => {
  render(<App />, document.body);
  // Once the menu is painted, Pixi loads behind it. A failure is reported if the player then starts a game.
  requestAnimationFrame(() => setTimeout(() => void loadStage().catch(() => undefined)));
});
