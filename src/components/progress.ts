import { coreComponent } from '../engine/component';
import type { StatDeclaration } from '../engine/presentation/stats';
import { coreResource } from '../engine/resource';
import type { World } from '../engine/world';

// What goals are judged by. Nothing here knows of pieces.

/** Score and level stop here, since past it whole numbers are no longer exact. */
export const HIGHEST_FIGURE = Number.MAX_SAFE_INTEGER;

export const Progress = coreResource('Progress', { score: 0, lines: 0, level: 1 });

/** Something that the player has to get rid of. */
export const Target = coreComponent('Target');

/** A square that the player has to fill. It is one of a shape, or of that shape's mirror image. */
export const Wanted = coreComponent('Wanted', { isMirrored: 'u8' });

/** How many pieces in a row have cleared lines. */
export const Streak = coreResource('Streak', { clears: 0 });

/** How many pieces or balls the player has not finished with, and whether the last has also done all that it will. */
export const Supply = coreResource<{ left: number | null; isSpent: boolean }>('Supply', {
  left: null,
  isSpent: false,
});

/** How often a target has been touched. */
export const Touches = coreResource('Touches', { count: 0 });

// The stats that several systems show, or take the place of.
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

export function addPoints(world: World, points: number): void {
  const progress = world.get(Progress);
  progress.score = Math.min(progress.score + points, HIGHEST_FIGURE);
}
