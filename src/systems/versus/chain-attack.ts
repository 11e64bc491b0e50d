import { Attack, AttackMade, ChainMade, defineSystem } from 'cellfall';

export default defineSystem({
  name: 'chain-attack',
  description: 'Turns the points of a chain into cells of garbage. What is left over counts towards the next.',
  standsInFor: 'attack',
  onlyOnEvents: true,
  params: { cellPoints: { default: 70, min: 1, max: 10_000, unit: 'points', description: 'What a cell takes.' } },
  state: { leftOver: 0 },
  provides: [Attack],
  reads: [ChainMade],
  emits: [AttackMade],
  stats: { attack: { label: 'Attack', value: (world) => world.get(Attack).made, order: -25, replaces: ['lines'] } },
  run(world, { params, state, read, emit }) {
    for (const { points } of read(ChainMade)) {
      const cells = Math.floor((state.leftOver + points) / params.cellPoints);
      state.leftOver += points - cells * params.cellPoints;
      world.get(Attack).made += cells;
      if (cells > 0) emit(AttackMade, { lines: cells });
    }
  },
});
