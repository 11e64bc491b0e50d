import type { GameLoop } from './game-loop';

/** A game that moves in real time, as a player shows it: one that is played, or one that is only watched. */
export type LoopView = Pick<
  GameLoop,
  'game' | 'phase' | 'nudges' | 'isRunning' | 'countdownLeftMs' | 'frame' | 'draw' | 'pause'
> &
  Partial<Pick<GameLoop, 'fail' | 'hasWon' | 'slowMotion'>>;

/** What keys, buttons and fingers need of the loop that they play. */
export type PlayedLoop = Pick<
  GameLoop,
  'game' | 'phase' | 'isRunning' | 'takesInput' | 'press' | 'release' | 'send' | 'pause' | 'togglePause' | 'pauseReason'
>;

/** Runs code that a system has declared. If that throws, the game stops and says why. */
export function attemptIn<T>(view: LoopView, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (view.fail) view.fail(error);
    else view.pause('failure');
    return undefined;
  }
}
