import { defineSystem, DrawList, OPAQUE, Piece, poseOf, squareIndex, Tile, Well } from 'cellfall';

export default defineSystem({
  name: 'lantern',
  description: 'The stack is dark, but for a beam under the falling piece.',
  phase: 'frame',
  params: {
    beam: { default: 3, min: 1, max: 10, unit: 'cells' },
  },
  run(world, { params }) {
    const piece = world.all(Piece).at(0);
    if (piece === undefined || world.clock.status !== 'playing') return;
    const middle = poseOf(world, piece).x + 1;
    const { tile, opacity } = world.get(DrawList);
    const { width, height } = world.get(Well);
    for (let x = 0; x < width; x++) {
      const light = Math.max(1 - Math.abs(x - middle) / params.beam, 0);
      for (let y = 0; y < height; y++) {
        const square = squareIndex(x, y);
        if (tile[square] === Tile.Locked) opacity[square] = OPAQUE * light;
      }
    }
  },
});
