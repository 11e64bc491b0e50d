import type { Offset } from '../../geometry/grid';
import { defineRotation } from '../rotation';

export default defineRotation({
  name: 'elbow-room',
  description: 'For large pieces: a turn that does not fit moves sideways or up, by as much as half of the piece.',
  kicks({ squares }) {
    const sideOf = (places: number[]): number => Math.max(...places) - Math.min(...places) + 1;
    const side = Math.max(sideOf(squares().map(({ x }) => x)), sideOf(squares().map(({ y }) => y)));
    const offsets: Offset[] = [[0, 0]];
    for (let far = 1; far <= side / 2; far++) offsets.push([-far, 0], [far, 0], [0, far]);
    return offsets;
  },
});
