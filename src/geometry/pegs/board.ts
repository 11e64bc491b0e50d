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

/**
 * An aim is a whole number from −{@link MAX_AIM}, level to the left, through 0, straight down, to level to the right. It
 * measures the tangent of half the angle, which turns into a direction and back with no sine.
 */
export const MAX_AIM = 10_000;

export function directionOf(aim: number): { x: number; y: number } {
  const tangent = aim / MAX_AIM;
  const squared = tangent * tangent;
  return { x: (2 * tangent) / (1 + squared), y: (squared - 1) / (1 + squared) };
}

/** The value of an `aim` input, which must be above 0. Null for a direction that does not point below the cannon. */
export function aimInputOf({ x, y }: { x: number; y: number }): number | null {
  if (!(y < 0)) return null;
  const size = Math.max(Math.abs(x), -y);
  const [across, down] = [x / size, -y / size];
  return 1 + MAX_AIM + Math.round((across / (Math.sqrt(across * across + down * down) + down)) * MAX_AIM);
}

export const aimOfInput = (value: number): number => value - 1 - MAX_AIM;
