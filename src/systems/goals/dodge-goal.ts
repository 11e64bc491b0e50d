import { defineSystem, NEVER, NOW, Supply, Touches } from 'cellfall';

export default defineSystem({
  name: 'dodge-goal',
  description: 'Loses the game when a target is touched, and wins it when the whole supply is used.',
  needs: [Supply, Touches],
  isRace: true,
  dueAtMs: (world) => (world.get(Touches).count > 0 || world.get(Supply).left === 0 ? NOW : NEVER),
  run(world) {
    world.clock.status = world.get(Touches).count > 0 ? 'lost' : 'won';
  },
});
