import { ChainMade, defineSystem, NEVER, Settling } from 'cellfall';

export default defineSystem({
  name: 'chain-goal',
  description: 'Wins the game when a chain of enough steps has run its course.',
  params: { goalChain: { default: 4, min: 1, max: 19, description: 'How many it takes.' } },
  state: { longest: 0 },
  reads: [ChainMade],
  isRace: true,
  stats: {
    chain: {
      label: (_world, { params }) => ({ phrase: 'Chain / {0}', facts: [params.goalChain] }),
      value: (_world, { state }) => state.longest,
      order: -35,
      replaces: ['score'],
    },
  },
  dueAtMs: (world, { params, state }) => (state.longest >= params.goalChain ? world.get(Settling).untilMs : NEVER),
  run(world, { params, state, read }) {
    for (const { step } of read(ChainMade)) state.longest = Math.max(state.longest, step);
    if (state.longest >= params.goalChain && world.clock.timeMs >= world.get(Settling).untilMs)
      world.clock.status = 'won';
  },
});
