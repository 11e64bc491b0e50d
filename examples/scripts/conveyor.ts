import { defineSystem, moveCells, PieceLocked, Well } from 'cellfall';

export default defineSystem({
  name: 'conveyor',
  description: 'After each piece, the stack rolls one column along and wraps round.',
  onlyOnEvents: true,
  reads: [PieceLocked],
  after: ['line-clear'],
  run(world, { read }) {
    if (read(PieceLocked).length === 0) return;
    const { width } = world.get(Well);
    moveCells(world, ({ x, y }) => ({ x: (x + 1) % width, y }));
  },
});
