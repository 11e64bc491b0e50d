import {
  cellsOf,
  Color,
  defineSystem,
  drawCell,
  DrawList,
  drawPreviewsAs,
  dropDistanceOf,
  Locked,
  Mark,
  Marked,
  NO_BAND,
  Piece,
  Position,
  Target,
  Tile,
  type Entity,
} from 'cellfall';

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
    const { band } = world.store(Color);
    const shownBand = (entity: Entity): number => (params.colorBy === 'record' ? band[entity] : NO_BAND);
    const draw = (cells: readonly Entity[], tile: Tile, rowsLower = 0): void => {
      for (const cell of cells) {
        const mark = params.targets && world.has(cell, Target) ? Mark.Target : Number(world.has(cell, Marked));
        drawCell(world, cell, tile, shownBand(cell), mark, rowsLower);
      }
    };

    draw(world.all(Locked, Position, Color), Tile.Locked);
    const pieces = world.all(Piece, Position, Color);
    for (const piece of params.ghost ? pieces : [])
      draw(cellsOf(world, piece), Tile.Ghost, dropDistanceOf(world, piece));
    for (const piece of pieces) {
      draw(cellsOf(world, piece), Tile.Falling);
      drawPreviewsAs(world, shownBand(piece));
    }
  },
});
