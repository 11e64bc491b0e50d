import { defineSystem, DrawList, LAST_LEVEL, Progress, Tile } from 'cellfall';

export default defineSystem({
  name: 'ghost-limit',
  description: 'Takes the ghost away from a level on.',
  phase: 'frame',
  params: { noGhostFrom: { default: 100, min: 0, max: LAST_LEVEL, description: 'The first level without it.' } },
  needs: [DrawList],
  run(world, { params }) {
    if (world.get(Progress).level < params.noGhostFrom) return;
    const { tile } = world.get(DrawList);
    for (let square = 0; square < tile.length; square++) if (tile[square] === Tile.Ghost) tile[square] = Tile.Empty;
  },
});
