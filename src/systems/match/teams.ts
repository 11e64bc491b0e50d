import { defineSystem, Seat, Team } from 'cellfall';

export default defineSystem({
  name: 'teams',
  description: 'Puts each seat in the team that it has asked for.',
  ofMatch: true,
  runsAtStart: true,
  onlyOnEvents: true,
  provides: [Team],
  run(world) {
    if (world.clock.timeMs > 0) return;
    for (const seat of world.all(Seat)) world.add(seat, Team, { side: world.store(Seat).side[seat] });
  },
});
