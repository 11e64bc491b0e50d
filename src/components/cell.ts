import { defineComponent } from '../engine/component';

/** For a cell, its square: x from the left, y up from the floor. For a piece, the bottom-left corner of its box. */
export const Position = defineComponent('Position', { x: 'i16', y: 'i16' });

/** The two colours that a cell can be shown in: that of its `kind` of piece, and its record `band` (0 for none). */
export const Color = defineComponent('Color', { kind: 'u8', band: 'u8' });

/** A cell of the stack, and when it became one. */
export const Locked = defineComponent('Locked', { atMs: 'f64' });

/** A special cell. It is drawn with a mark, and a clear tells which components it had. */
export const Marked = defineComponent('Marked');

/** A cell of the falling piece. `part` says which square of the shape it is. */
export const Active = defineComponent('Active', { part: 'u8' });
