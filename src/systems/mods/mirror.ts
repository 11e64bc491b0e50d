import { defineSystem, moveCells, PieceLocked, PieceSpawned, Well, type World } from 'cellfall';

export default defineSystem({
  name: 'mirror',
  description: 'Flips the stack from left to right every few pieces, as the next one appears.',
  onlyOnEvents: true,
  params: {
    everyPieces: { default: 5, min: 1, max: 50, unit: 'pieces', description: 'How many lock between flips.' },
  },
  state: { locked: 0 },
  reads: [PieceLocked, PieceSpawned],
  run(world, { params, state, read }) {
    state.locked += read(PieceLocked).length;
    if (read(PieceSpawned).length === 0 || state.locked < params.everyPieces) return;
    state.locked = 0;
    flip(world);
  },
});

function flip(world: World): void {
  const { width } = world.get(Well);
  moveCells(world, ({ x, y }) => ({ x: width - 1 - x, y }));
}
