import { defineSystem, drawCell, DrawList, Mark, NO_BAND, OPAQUE, Position, squareIndex, Tile, Wanted } from 'cellfall';

export default defineSystem({
  name: 'shape-guide',
  description: 'Shows the shape that is to be built, as faint tiles with a dot.',
  phase: 'frame',
  after: ['render'],
  params: { showsMirror: { default: false, description: 'Which side shows while both can be built.' } },
  needs: [Wanted],

  run(world, { params }) {
    const [{ tile, opacity }, { x, y }] = [world.get(DrawList), world.store(Position)];
    const all = world.all(Wanted);
    const side = all.filter((each) => world.store(Wanted).isMirrored[each] === Number(params.showsMirror));
    for (const wanted of side.length > 0 ? side : all) {
      const square = squareIndex(x[wanted], y[wanted]);
      if (tile[square] !== Tile.Empty) continue;
      drawCell(world, wanted, Tile.Locked, NO_BAND, Mark.Special);
      opacity[square] = OPAQUE / 2;
    }
  },
});
