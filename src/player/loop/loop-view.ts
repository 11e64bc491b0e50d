import type { GameLoop } from './game-loop';

/** A game that moves in real time, as a player shows it: one that is played, or one that is only watched. */
export type LoopView = Pick<
  GameLoop,
  'game' | 'phase' | 'nudges' | 'isRunning' | 'countdownLeftMs' | 'frame' | 'draw' | 'pause'
>;
