import { defineSystem, LastLock, LinesCleared, PieceSpawned, Streak, type World } from 'cellfall';

export default defineSystem({
  name: 'combo-goal',
  description: 'Wins the game when enough pieces in a row clear lines, and loses it when such a run is broken.',
  onlyOnEvents: true,
  params: { goalClears: { default: 5, min: 2, max: 20, unit: 'pieces', description: 'How many it takes.' } },
  provides: [Streak],
  reads: [LinesCleared, PieceSpawned],
  isRace: true,
  stats: {
    streak: {
      label: (_world, { params }) => ({ phrase: 'In a row / {0}', facts: [params.goalClears] }),
      value: (world) => world.get(Streak).clears,
      order: -35,
      replaces: ['score'],
    },
  },
  banner: (world) => (isBroken(world) ? 'The combo broke' : null),

  run(world, { params, read }) {
    const streak = world.get(Streak);
    if (read(LinesCleared).length > 0 && ++streak.clears >= params.goalClears) world.clock.status = 'won';
    // Only by the next piece is it sure that no clear is coming.
    if (read(PieceSpawned).length > 0 && isBroken(world)) world.clock.status = 'lost';
  },
});

const isBroken = (world: World): boolean => world.get(Streak).clears > 0 && world.get(LastLock).lines === 0;
