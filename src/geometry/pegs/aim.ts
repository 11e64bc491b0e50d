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
