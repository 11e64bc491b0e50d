import { coreComponent } from '../engine/component';
import { coreResource } from '../engine/resource';

// What goals are judged by. Nothing here knows of pieces.

/** Score and level stop here, since past it whole numbers are no longer exact. */
export const HIGHEST_FIGURE = Number.MAX_SAFE_INTEGER;

export const Progress = coreResource('Progress', { score: 0, lines: 0, level: 1 });

/** Something that the player has to get rid of. */
export const Target = coreComponent('Target');

/** How many pieces or balls the player has not finished with, and whether the last has also done all that it will. */
export const Supply = coreResource<{ left: number | null; isSpent: boolean }>('Supply', {
  left: null,
  isSpent: false,
});

/** How often a target has been touched. */
export const Touches = coreResource('Touches', { count: 0 });
