import { defineSystem, NEVER, NOW, Supply, TIME_STAT } from 'cellfall';

export default defineSystem({
  name: 'supply-limit',
  description: 'Loses the game when the supply has run out and all has come to rest.',
  needs: [Supply],
  stats: { time: { ...TIME_STAT, decimals: 0, shownIn: 'hud' } },
  dueAtMs: (world) => (world.get(Supply).isSpent ? NOW : NEVER),
  run({ clock }) {
    clock.status = 'lost';
  },
});
