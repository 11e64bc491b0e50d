// All that it takes to play. It is fetched behind the menu, which keeps the first download small.
import type { JSX } from 'preact';
import type { PlayRoute } from '../state/route';
import { GameScreen } from './game/game-screen';
import { LeaderboardScreen } from './leaderboard/leaderboard-screen';
import { NameEntryScreen } from './name-entry-screen';

export { ContinueRow } from '../parts/continue-row';
export { continueGame, gamesToContinue } from '../state/resume-game';
export { startGame } from '../state/start-game';

export function screenOfPlay(current: PlayRoute): JSX.Element {
  switch (current.screen) {
    case 'game':
      return <GameScreen key={current.round} round={current.round} />;
    case 'name-entry':
      return <NameEntryScreen outcome={current.outcome} entry={current.entry} />;
    case 'leaderboard':
      return <LeaderboardScreen outcome={current.outcome} />;
  }
}
