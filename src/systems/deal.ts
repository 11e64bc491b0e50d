import { defineSystem, fillQueue, lettersPerPiece, NEVER, NOW, Queue, RANDOMIZER_PARAM } from 'cellfall';

const MAX_PREVIEWS = 6;

export default defineSystem({
  name: 'deal',
  description: 'Keeps the queue of coming pieces filled, without end.',
  perPlayer: true,
  runsAtStart: true,
  params: {
    randomizer: { ...RANDOMIZER_PARAM, default: 'uniform' },
    previews: { default: 1, min: 0, max: MAX_PREVIEWS, unit: 'pieces', description: 'How many the player sees.' },
  },
  provides: [Queue],
  dueAtMs(world, { params }) {
    const { pieces, previews } = world.get(Queue);
    return pieces.length <= MAX_PREVIEWS * lettersPerPiece(world) || previews !== params.previews ? NOW : NEVER;
  },
  run(world, { params, random }) {
    world.get(Queue).previews = params.previews;
    // One more than can be shown, because a spawn may take one on this tick.
    fillQueue(world, MAX_PREVIEWS + 1, params.randomizer, random);
  },
});
