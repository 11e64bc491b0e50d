import { defineSystem, LinesCleared, Locked } from 'cellfall';

export default defineSystem({
  name: 'perfect-clear-goal',
  description: 'Wins the game when a clear empties the well.',
  onlyOnEvents: true,
  reads: [LinesCleared],
  isRace: true,

  run(world, { read }) {
    if (read(LinesCleared).length > 0 && world.all(Locked).length === 0) world.clock.status = 'won';
  },
});
