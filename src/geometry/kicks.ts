import type { Square } from './shapes';

/** Clockwise: 1 is a right turn, 2 a half turn and 3 a left turn. */
export type QuarterTurns = 1 | 2 | 3;

export type Offset = readonly [x: number, y: number];

/** A turn that is about to be tried. */
export interface TurnAttempt {
  readonly letter: string;
  /** The rotations before and after: 0 spawn, 1 right, 2 half, 3 left. */
  readonly from: number;
  readonly to: number;
  /** The squares that the piece would take with no kick. */
  readonly squares: () => Square[];
  /** The column of the middle of its box. */
  readonly middle: number;
  /** Walls and floor count as filled. */
  readonly isFilled: (x: number, y: number) => boolean;
}

/** The places to try, in order, as offsets from where the piece is. `[0, 0]` is no kick. */
export type Kicks = (turn: TurnAttempt) => readonly Offset[];
