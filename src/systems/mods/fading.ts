import { defineSystem, DrawList, Locked, OPAQUE, Position, squareIndex } from 'cellfall';

export default defineSystem({
  name: 'fading',
  description: 'Fades locked cells from view. They are still there, and show again when the game ends.',
  phase: 'frame',
  params: {
    visibleMs: { default: 3000, min: 0, max: 30_000, unit: 'ms', description: 'How long a cell stays as it is.' },
    fadeMs: { default: 2000, min: 1, max: 30_000, unit: 'ms', description: 'How long it then takes to vanish.' },
  },
  run(world, { params }) {
    if (world.clock.status !== 'playing') return;
    const { opacity } = world.get(DrawList);
    const { x, y } = world.store(Position);
    for (const cell of world.all(Locked, Position)) {
      const fadingMs = world.clock.timeMs - world.store(Locked).atMs[cell] - params.visibleMs;
      opacity[squareIndex(x[cell], y[cell])] = OPAQUE * Math.min(Math.max(1 - fadingMs / params.fadeMs, 0), 1);
    }
  },
});
