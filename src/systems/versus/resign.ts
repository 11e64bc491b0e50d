import { defineSystem, InputBuffer, RESIGN_ACTION } from 'cellfall';

export default defineSystem({
  name: 'resign',
  description: 'Loses the game when its player leaves an online match.',
  onlyOnEvents: true,
  actions: [RESIGN_ACTION],
  run(world, { takeInput }) {
    takeInput();
    // Even if other presses wait ahead of it.
    if (world.get(InputBuffer).down.includes(RESIGN_ACTION)) world.clock.status = 'lost';
  },
});
