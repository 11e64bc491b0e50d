import { coreComponent } from '../../engine/component';

/** A thing's middle, and where that was one step of the physics ago. */
export const Place = coreComponent('Place', { x: 'f64', y: 'f64', fromX: 'f64', fromY: 'f64' });

export const Circle = coreComponent('Circle', { radius: 'f64' });

/** A rectangle that deflects and never lights. */
export const Block = coreComponent('Block', { width: 'f64', height: 'f64', angle: 'f64' });

/** `kind` is an index of `PEG_KINDS`. */
export const Peg = coreComponent('Peg', { kind: 'u8' });

/** A peg that has been hit, and how many were before it. */
export const Lit = coreComponent('Lit', { order: 'i32' });

/** A lit peg on its way out, and the note of the arpeggio that it goes on (−1 for none). */
export const Fading = coreComponent('Fading', { fromMs: 'f64', untilMs: 'f64', note: 'i16' });

/** A Ka-Boom peg that is about to go off. */
export const Fuse = coreComponent('Fuse', { untilMs: 'f64' });

export const BALL_KINDS = ['grey', 'spooky', 'zombie'] as const;
export type BallKind = (typeof BALL_KINDS)[number];

/** `kind` is an index of {@link BALL_KINDS}. */
export const Ball = coreComponent('Ball', { kind: 'u8' });

/** The left (−1) or right (1) wall of the bucket. */
export const Rim = coreComponent('Rim', { side: 'i16' });
