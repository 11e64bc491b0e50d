import {
  colorOf,
  defineSystem,
  drawCell,
  DrawList,
  letterOf,
  Mark,
  NO_BAND,
  OPAQUE,
  Piece,
  Position,
  squareIndex,
  Tile,
  Wanted,
} from 'cellfall';

export default defineSystem({
  name: 'shape-guide',
  description: 'Shows the shape that is to be built, as faint tiles with a dot.',
  phase: 'frame',
  after: ['render'],
  params: {
    showsMirror: { default: false, personal: 'side', description: 'Which side shows while both can be built.' },
  },
  needs: [Wanted],

  run(world, { params }) {
    const [{ tile, opacity }, { x, y }] = [world.get(DrawList), world.store(Position)];
    const all = world.all(Wanted);
    const takers = ['X', ...world.all(Piece).map((piece) => letterOf(world, piece))];
    const side = all.filter((each) => world.store(Wanted).isMirrored[each] === Number(params.showsMirror));
    for (const wanted of side.length > 0 ? side : all) {
      const square = squareIndex(x[wanted], y[wanted]);
      // Where the ghost is on a square that takes its piece, that square lights up.
      const isAimedAt = tile[square] === Tile.Ghost && takers.includes(colorOf(world, wanted));
      if (tile[square] !== Tile.Empty && !isAimedAt) continue;
      drawCell(world, wanted, Tile.Locked, NO_BAND, Mark.Special);
      opacity[square] = OPAQUE * (isAimedAt ? 0.9 : 0.45);
    }
  },
});
