import { Active, defineSystem, DrawList, Locked, OPAQUE, Position, squareIndex } from 'cellfall';

export default defineSystem({
  name: 'speckle',
  description: 'Gives each cell a shade of its own, which it keeps as it moves.',
  phase: 'frame',
  params: { speckle: { default: 24, min: 0, max: 80, unit: '%', description: 'How much darker the darkest is.' } },
  needs: [DrawList],
  run(world, { params }) {
    const [{ opacity }, { x, y }] = [world.get(DrawList), world.store(Position)];
    const depth = (OPAQUE * params.speckle) / 100 / 7;
    for (const cells of [world.all(Locked), world.all(Active)]) {
      // Three bits that have nothing to do with those of the next entity.
      for (const cell of cells)
        opacity[squareIndex(x[cell], y[cell])] = OPAQUE - depth * (Math.imul(cell * cell, 0x9e3779b1) >>> 29);
    }
  },
});
