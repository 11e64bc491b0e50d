import { coreComponent } from '../engine/component';

/** For a cell, its square: x from the left, y up from the floor. For a piece, the bottom-left corner of its box. */
export const Position = coreComponent('Position', { x: 'i16', y: 'i16' });

/** The two colours that a cell can be shown in: that of its `kind`, which is a piece or a colour, and its record `band` (0 for none). */
export const Color = coreComponent('Color', { kind: 'u8', band: 'u8' });

/** A cell of the stack, and when it became one. */
export const Locked = coreComponent('Locked', { atMs: 'f64' });

/** A special cell. It is drawn with a mark, and a clear tells which components it had. */
export const Marked = coreComponent('Marked');

/** A cell of the falling piece that has this `pieceNumber`. `part` says which square of the shape it is. */
export const Active = coreComponent('Active', { part: 'u8', pieceNumber: 'i16' });

/** A locked cell whose row does not clear, even when it is full. */
export const Anchored = coreComponent('Anchored');

/** A cell that blows up as its row clears. Programs find it by this name among a cleared cell's components. */
export const Bomb = coreComponent('Bomb');
