import { defineRotation } from '../rotation';

/** By the rotation that it turns to: away from the side that its outer cell then points at. */
const STEP_BACK = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
] as const;

export default defineRotation({
  name: 'pivot',
  description: 'A piece that has no room steps back from what is in its way.',
  kicks: ({ to }) => [[0, 0], STEP_BACK[to]],
});
