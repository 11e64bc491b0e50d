import { Color, Position } from '../components/cell';
import { DrawList, hueOf, Looks, Mark, squareIndex, type Tile } from '../components/draw-list';
import { NO_BAND } from '../geometry/tables/record-bands';
import type { Entity } from '../engine/component';
import type { World } from '../engine/world';

/** Gives a square of the draw list the looks that systems have declared for a cell's components. */
export function applyLooks(world: World, cell: Entity, square: number): void {
  const { placed } = world.get(Looks);
  for (let at = 0; at < placed.length; at++) {
    const { component, hue, mark } = placed[at];
    if (!world.has(cell, component)) continue;
    if (hue !== null) world.get(DrawList).hue[square] = hue;
    if (mark !== Mark.None) world.get(DrawList).mark[square] = mark;
  }
}

/** Puts a cell on the draw list, in the colour of a record band or else of its piece, and with its looks. */
export function drawCell(world: World, cell: Entity, tile: Tile, band = NO_BAND, mark = 0, rowsLower = 0): void {
  const list = world.get(DrawList);
  const { x, y } = world.store(Position);
  const square = squareIndex(x[cell], y[cell] - rowsLower);
  list.tile[square] = tile;
  list.mark[square] = mark;
  list.hue[square] = hueOf(world.get(Looks).ofKinds[world.store(Color).kind[cell]], band);
  applyLooks(world, cell, square);
}

export function drawPreviewsAs(world: World, band: number): void {
  world.get(DrawList).previewBand = band | 0;
}
