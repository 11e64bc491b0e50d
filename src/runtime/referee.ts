// The rules that a system must keep, and that nothing else would enforce. Checking them slows a game, so it is a choice.
import { Locked } from '../components/cell';
import type { Referee } from '../engine/schedule';
import { changedSince, fingerprintsOf } from '../engine/snapshot';
import { invalidateGrid, isGridRight } from '../entities/grid-index';

/** A frame system only draws, and the stack is moved only through the functions that keep its index. */
export const referee: Referee = (world, { phase }) => {
  const before = phase === 'frame' && fingerprintsOf(world);
  return () => {
    const changed = before && changedSince(before, world);
    if (changed)
      throw new Error(`it changed ${changed}, but a frame system may only draw. Change that in a tick system.`);
    if (before || world.all(Locked).length === 0 || isGridRight(world)) return;
    invalidateGrid(world);
    throw new Error('it wrote the Position of a locked cell. Move cells with moveCells.');
  };
};
