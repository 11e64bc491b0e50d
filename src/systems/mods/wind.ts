import { defineSystem, Piece, tryShift } from 'cellfall';

const PUSHES_PER_GUST = 6;

export default defineSystem({
  name: 'wind',
  description: 'Pushes the falling piece sideways.',
  params: {
    everyMs: { default: 800, min: 50, max: 10_000, unit: 'ms', description: 'The time between pushes.' },
    blows: { default: 'right', choices: ['left', 'right', 'to-and-fro'], description: 'Which way it pushes.' },
  },
  state: { pushes: 0 },
  everyMs: (params) => params.everyMs,
  run(world, { params, state }) {
    const hasTurned = Math.floor(state.pushes++ / PUSHES_PER_GUST) % 2 === 1;
    const isLeft = params.blows === 'left' || (params.blows === 'to-and-fro' && hasTurned);
    for (const piece of world.all(Piece)) tryShift(world, piece, isLeft ? -1 : 1);
  },
});
