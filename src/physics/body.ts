export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Lengths are in metres. A line lies along x until it is turned. */
export type BodyShape =
  { readonly radius: number } | { readonly length: number } | { readonly width: number; readonly height: number };

/** A shape somewhere. `angle` is in degrees, anticlockwise. */
export interface Placed extends Point {
  readonly shape: BodyShape;
  readonly angle?: number;
}

export interface Body extends Placed {
  /** A `moving` body goes where it is told, and pushes free ones out of its way. */
  readonly motion: 'fixed' | 'moving' | 'free';
  /** The share of its speed that a free body keeps in a bounce. Of two bodies, the greater counts. */
  readonly elasticity?: number;
  readonly velocity?: Point;
}

/** Two bodies that have just met, by their ids. The first is a free one. */
export type Meeting = readonly [free: number, other: number];
