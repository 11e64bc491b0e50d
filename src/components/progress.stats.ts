// The stats that several systems show, or take the place of.
import type { StatDeclaration } from '../engine/presentation/stats';
import { Progress } from './progress';

export const SCORE_STAT = {
  label: 'Score',
  value: (world) => world.get(Progress).score,
  shownIn: 'hud',
  order: -20,
} satisfies StatDeclaration;

export const LEVEL_STAT = {
  ...SCORE_STAT,
  label: 'Level',
  value: (world) => world.get(Progress).level,
  order: -12,
} satisfies StatDeclaration;

export const LINES_STAT = {
  ...SCORE_STAT,
  label: 'Lines',
  value: (world) => world.get(Progress).lines,
  order: -10,
} satisfies StatDeclaration;

export const TIME_STAT = {
  label: 'Time',
  value: ({ clock }) => clock.timeMs,
  format: 'time',
  order: 10,
} satisfies StatDeclaration;

/** What is left to do in a race, where points don't matter. */
export const GOAL_STAT = { shownIn: 'hud', order: -30, replaces: ['score', 'level', 'lines'] } as const;

/** What is left to play with in a level, where speed and style don't matter. */
export const SUPPLY_STAT = {
  shownIn: 'hud',
  order: -25,
  replaces: ['level', 'lines', 'pieceRate', 'best', 'faults'],
} as const;
