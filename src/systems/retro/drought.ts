import { defineSystem, letterOf, Piece, PieceSpawned } from 'cellfall';

export default defineSystem({
  name: 'drought',
  description: 'Counts the pieces since the last I.',
  onlyOnEvents: true,
  runsAtStart: true,
  state: { pieces: 0, longest: 0 },
  reads: [PieceSpawned],
  stats: {
    drought: { label: 'Since I', value: (_world, { state }) => state.pieces, shownIn: 'hud' },
    longestDrought: { label: 'Longest without I', value: (_world, { state }) => state.longest, shownIn: 'result' },
  },
  run(world, { state, read }) {
    for (const piece of read(PieceSpawned).length > 0 ? world.all(Piece) : []) {
      state.pieces = letterOf(world, piece) === 'I' ? 0 : state.pieces + 1;
      state.longest = Math.max(state.longest, state.pieces);
    }
  },
});
