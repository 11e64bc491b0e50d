import type { Shape, Square } from './shapes';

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

export function squaresOfShape({ forms }: Shape, { rotation, x, y }: Pose): Square[] {
  return forms[rotation].map((square) => ({ x: x + square.x, y: y + square.y }));
}

/** Where pieces come in: just above the field, or with their top row in its top row. */
export type Entrance = 'above' | 'inside';

/** In the middle of its player's part of the well, or half a square left of that, unless the piece has a place of its own. */
export function spawnPose(
  shapes: readonly Shape[],
  kind: number,
  { width, height, players = 1 }: { width: number; height: number; players?: number },
  entrance: Entrance = 'above',
  player = 0,
): Pose {
  const { box, outlines, spawn } = shapes[kind];
  const middle = (width * (player + 0.5)) / players;
  const x = Math.min(Math.max(Math.floor(middle - box / 2) + (spawn?.[0] ?? 0), 0), width - box);
  const y = height - (entrance === 'above' ? outlines[0].bottom : outlines[0].top + 1);
  return { kind, rotation: 0, x, y: Math.max(y + (spawn?.[1] ?? 0), 0) };
}
