// All that it takes to play. It is fetched behind the menu, which keeps the first download small.
import { watchGamepads } from '../devices/gamepad';
import { workMenusByGamepad } from '../devices/gamepad-menus';
import { installMashGuard } from '../devices/mash-guard';

export { ContinueRow } from '../parts/continue-row';
export { continueGame, gamesToContinue } from '../state/resume-game';
export { startGame } from '../state/start-game';
export { GameScreen } from './game/game-screen';

installMashGuard();
workMenusByGamepad();
watchGamepads();
