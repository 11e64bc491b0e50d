import { defineSystem, moveCells, ToppedOut } from 'cellfall';

export default defineSystem({
  name: 'fresh-start',
  description: 'Empties the well when the stack tops out.',
  onlyOnEvents: true,
  runsAtStart: true,
  reads: [ToppedOut],
  run(world, { read }) {
    if (read(ToppedOut).length > 0) moveCells(world, () => null);
  },
});
