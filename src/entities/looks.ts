import { DrawList, Looks, Mark } from '../components/draw-list';
import type { Entity } from '../engine/component';
import type { World } from '../engine/world';

/** Gives a square of the draw list the looks that systems have declared for a cell's components. */
export function applyLooks(world: World, cell: Entity, square: number): void {
  for (const { component, hue, mark } of world.get(Looks).placed) {
    if (!world.has(cell, component)) continue;
    if (hue !== null) world.get(DrawList).hue[square] = hue;
    if (mark !== Mark.None) world.get(DrawList).mark[square] = mark;
  }
}
