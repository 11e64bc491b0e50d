import { Attacks, Board, defineSystem, Seat, targetOf } from 'cellfall';

export default defineSystem({
  name: 'bounty',
  description: 'Adds lines to each attack on a board whose stack is low.',
  // It belongs to the match's list. There each seat is an entity, and the boards' news wakes it.
  ofMatch: true,
  onlyOnEvents: true,
  after: ['target'],
  params: { extraLines: { default: 2, min: 0, max: 10, unit: 'lines', description: 'How many it adds.' } },

  run(world, { params }) {
    for (const attack of world.get(Attacks).sent) {
      const target = targetOf(world, attack.from);
      if (target !== null && world.store(Board).height[world.all(Seat)[target]] < 6) attack.lines += params.extraLines;
    }
  },
});
