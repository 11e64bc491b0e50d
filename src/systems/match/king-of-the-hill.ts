import { Aiming, Attacks, defineSystem, rivalsOf, RoundDecided, Seat, teamOf } from 'cellfall';

export default defineSystem({
  name: 'king-of-the-hill',
  description: 'An attack takes the hill, and all aim at its king. Whoever has held it long enough wins.',
  ofMatch: true,
  standsInFor: 'target',
  runsAtStart: true,
  params: {
    reignSeconds: { default: 45, min: 1, max: 600, unit: 's', description: 'The time on the hill that wins.' },
  },
  // `seconds` has each seat's, which are its team's. A match begins every round with this state.
  state: { king: -1, seconds: [0, 0, 0, 0, 0, 0, 0, 0], nextMs: 1000 },
  provides: [Aiming],
  emits: [RoundDecided],
  stats: {
    hill: {
      label: (_world, { state, player }) =>
        state.king === player ? { en: '♛ King', fi: '♛ Kuningas' } : { en: 'Hill', fi: 'Kukkula' },
      value: (_world, { state, player = 0 }) => state.seconds[player],
      max: (_world, { params }) => params.reignSeconds,
    },
  },
  // It also runs whenever a board has news.
  dueAtMs: (_world, { state }) => state.nextMs,

  run(world, { params, state, emit }) {
    const seats = world.all(Seat);
    const isKingIn = seats.some((_, index) => rivalsOf(world, index).includes(state.king));
    const deposed = isKingIn ? state.king : -1;
    state.king = world.get(Attacks).sent.at(-1)?.from ?? deposed;

    if (world.clock.timeMs >= state.nextMs) {
      state.nextMs += 1000;
      for (const index of state.king < 0 ? [] : teamOf(world, state.king)) state.seconds[index]++;
      if (state.seconds[state.king] === params.reignSeconds) emit(RoundDecided, { winner: state.king });
    }

    seats.forEach((seat, index) => {
      // The attack that takes the hill still goes to the old king.
      const rivals = rivalsOf(world, index);
      const at = [state.king, deposed, rivals[0]].find((other) => rivals.includes(other));
      if (at === undefined) world.remove(seat, Aiming);
      else world.add(seat, Aiming, { at });
    });
  },
});
