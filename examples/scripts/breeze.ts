import { defineSystem, Piece, tryShift } from 'cellfall';

// Change anything here, and the game follows.
export default defineSystem({
  name: 'breeze',
  description: 'Nudges the piece to one side or the other.',
  params: {
    gustMs: { default: 900, min: 100, max: 5000, unit: 'ms' },
  },
  everyMs: (params) => params.gustMs,
  run(world, { random }) {
    const way = random(2) === 0 ? -1 : 1;
    for (const piece of world.all(Piece)) {
      tryShift(world, piece, way);
    }
    console.log('A gust', way);
  },
});
