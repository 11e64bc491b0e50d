import { Aiming, Attacks, defineSystem, Seat, targetOf } from 'cellfall';

/** By the sender's seat: the part of a line that counts towards its next attack. */
const LEFT_OVER: Partial<Record<number, number>> = {};

export default defineSystem({
  name: 'handicap',
  description: 'Weakens what a seat with a handicap sends, and strengthens what it is sent.',
  ofMatch: true,
  onlyOnEvents: true,
  params: { stepPercent: { default: 25, min: 0, max: 200, unit: '%', description: 'What each step of it weighs.' } },
  state: { leftOver: LEFT_OVER },
  needs: [Aiming],
  run(world, { params, state: { leftOver } }) {
    const weightOf = (index: number): number =>
      100 + params.stepPercent * world.store(Seat).handicap[world.all(Seat)[index]];
    for (const attack of world.get(Attacks).sent) {
      const { from } = attack;
      // Whole numbers, so that three thirds make a line.
      const weighed = attack.lines * weightOf(targetOf(world, from) ?? from) + (leftOver[from] ?? 0);
      attack.lines = Math.floor(weighed / weightOf(from));
      leftOver[from] = weighed % weightOf(from);
    }
  },
});
