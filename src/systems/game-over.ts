import { defineSystem, ToppedOut } from 'cellfall';

export default defineSystem({
  name: 'game-over',
  description: 'Loses the game when the stack tops out.',
  onlyOnEvents: true,
  runsAtStart: true,
  reads: [ToppedOut],
  run(world, { read }) {
    if (read(ToppedOut).length > 0) world.clock.status = 'lost';
  },
});
