import { lowestRow, SHAPES, type Square } from './shapes';

/** Which piece, which way up, and where the bottom-left corner of its box is. */
export interface Pose extends Square {
  readonly kind: number;
  readonly rotation: number;
}

export const moved = ({ kind, rotation, x, y }: Pose, dx: number, dy: number): Pose => ({
  kind,
  rotation,
  x: x + dx,
  y: y + dy,
});

export function squaresOf({ kind, rotation, x, y }: Pose): Square[] {
  return SHAPES[kind].forms[rotation].map((square) => ({ x: x + square.x, y: y + square.y }));
}

/** Just above the field, in the middle or half a square left of it. */
export function spawnPose(kind: number, field: { width: number; height: number }): Pose {
  const { box, forms } = SHAPES[kind];
  return { kind, rotation: 0, x: Math.floor((field.width - box) / 2), y: field.height - lowestRow(forms[0]) };
}
