import { Color, Locked, Marked, Position } from '../components/cell';
import { DrawList, hueOf, Looks, Mark, squareIndex, Tile } from '../components/draw-list';
import { Piece } from '../components/piece';
import { Target } from '../components/progress';
import type { Entity } from '../engine/component';
import { defineSystem } from '../engine/system';
import { gridOf } from '../entities/grid-index';
import { applyLooks } from '../entities/looks';
import { cellsOf, poseOf } from '../entities/piece';
import { dropDistance } from '../geometry/grid';
import { NO_BAND } from '../geometry/tables/record-bands';

export default defineSystem({
  name: 'render',
  description: 'Puts the stack, the ghost and the falling piece on the draw list.',
  phase: 'frame',
  params: {
    ghost: { default: true, description: 'Whether to show where the piece will land.', personal: 'ghost' },
    targets: { default: false, description: 'Whether to mark the targets.' },
    colorBy: {
      default: 'record',
      choices: ['record', 'piece'],
      description: 'Which of its colours a cell shows.',
      personal: 'colorBy',
    },
  },
  provides: [DrawList],
  run(world, { params }) {
    const list = world.get(DrawList);
    const { x, y } = world.store(Position);
    const { kind, band } = world.store(Color);
    const { ofKinds } = world.get(Looks);
    const shownBand = (entity: Entity): number => (params.colorBy === 'record' ? band[entity] : NO_BAND);
    const draw = (cells: readonly Entity[], tile: Tile, rowsLower = 0): void => {
      for (const cell of cells) {
        const square = squareIndex(x[cell], y[cell] - rowsLower);
        list.tile[square] = tile;
        list.mark[square] = params.targets && world.has(cell, Target) ? Mark.Target : Number(world.has(cell, Marked));
        list.hue[square] = hueOf(ofKinds[kind[cell]], shownBand(cell));
        applyLooks(world, cell, square);
      }
    };

    draw(world.all(Locked, Position, Color), Tile.Locked);
    for (const piece of world.all(Piece, Position, Color)) {
      if (params.ghost) draw(cellsOf(world, piece), Tile.Ghost, dropDistance(gridOf(world), poseOf(world, piece)));
      draw(cellsOf(world, piece), Tile.Falling);
      list.previewBand = shownBand(piece);
    }
  },
});
