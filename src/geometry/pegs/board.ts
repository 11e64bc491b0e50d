// Metres, from the bottom left, with y up.

export const BOARD = { width: 12, height: 16 };
/** Pegs and blocks stay between these heights. Below is the bucket's lane, and above the cannon's. */
export const FIELD = { bottom: 1.6, top: 13.8 };
export const CANNON = { x: BOARD.width / 2, y: 15.2, length: 0.8 };
export const BALL_RADIUS = 0.2;
export const BUCKET = { height: 0.9, rim: 0.16 };

export const PEG_KINDS = ['blue', 'orange', 'zombie', 'ka-boom', 'confusion'] as const;
export type PegKind = (typeof PEG_KINDS)[number];

export const AMMO_KINDS = ['grey', 'spooky'] as const;
export type AmmoKind = (typeof AMMO_KINDS)[number];

export const POINTS_PER_PEG = 2;

export interface PegItem {
  readonly kind: PegKind;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

export interface BlockItem {
  readonly kind: 'block';
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** In degrees, anticlockwise. */
  readonly angle: number;
}

export type Item = PegItem | BlockItem;
