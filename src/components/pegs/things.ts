import { defineComponent } from '../../engine/component';

/** A thing's middle, and where that was one step of the physics ago. */
export const Place = defineComponent('Place', { x: 'f64', y: 'f64', fromX: 'f64', fromY: 'f64' });

export const Round = defineComponent('Round', { radius: 'f64' });

/** A rectangle that deflects and never lights. */
export const Block = defineComponent('Block', { width: 'f64', height: 'f64', angle: 'f64' });

/** `kind` is an index of `PEG_KINDS`. */
export const Peg = defineComponent('Peg', { kind: 'u8' });

/** A peg that has been hit, and how many were before it. */
export const Lit = defineComponent('Lit', { order: 'i32' });

/** A lit peg on its way out, and the note of the arpeggio that it goes on (−1 for none). */
export const Fading = defineComponent('Fading', { fromMs: 'f64', untilMs: 'f64', note: 'i16' });

/** A Ka-Boom peg that is about to go off. */
export const Fuse = defineComponent('Fuse', { untilMs: 'f64' });

export const BALL_KINDS = ['grey', 'spooky', 'zombie'] as const;
export type BallKind = (typeof BALL_KINDS)[number];

/** `kind` is an index of {@link BALL_KINDS}. */
export const Ball = defineComponent('Ball', { kind: 'u8' });

/** The left (−1) or right (1) wall of the bucket. */
export const Rim = defineComponent('Rim', { side: 'i16' });
