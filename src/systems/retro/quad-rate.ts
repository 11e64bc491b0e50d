import { defineSystem, LinesCleared, QUAD } from 'cellfall';

export default defineSystem({
  name: 'quad-rate',
  description: 'Shows the share of lines that were cleared by quads.',
  onlyOnEvents: true,
  state: { lines: 0, inQuads: 0 },
  reads: [LinesCleared],
  stats: {
    quadRate: {
      label: 'Quad rate',
      value: (_world, { state }) => (state.inQuads * 100) / Math.max(state.lines, 1),
      format: 'percent',
      replaces: ['pieceRate'],
    },
  },
  run(_world, { state, read }) {
    for (const { rows } of read(LinesCleared)) {
      state.lines += rows.length;
      if (rows.length >= QUAD) state.inQuads += rows.length;
    }
  },
});
