import { defineComponent } from '../engine/component';
import { defineResource } from '../engine/resource';

// What goals are judged by. Nothing here knows of pieces.

export const Progress = defineResource('Progress', { score: 0, lines: 0, level: 1 });

/** Something that the player has to get rid of. */
export const Target = defineComponent('Target');
