import { Queue, Well } from '../components/resources';
import { defineSystem } from '../engine/system';
import { NEVER, NOW } from '../engine/timing';
import { RANDOMIZERS } from '../rules/randomizers';

const MAX_PREVIEWS = 6;

export default defineSystem({
  name: 'deal',
  description: 'Keeps the queue of coming pieces filled, without end.',
  runsAtStart: true,
  params: {
    randomizer: { default: 'uniform', choices: ['uniform', 'bag'], description: 'How the pieces are drawn.' },
    previews: { default: 1, min: 0, max: MAX_PREVIEWS, unit: 'pieces', description: 'How many the player sees.' },
  },
  provides: [Queue],
  dueAtMs(world, { params }) {
    const { pieces, previews } = world.get(Queue);
    return pieces.length <= MAX_PREVIEWS || previews !== params.previews ? NOW : NEVER;
  },
  run(world, { params, random }) {
    const queue = world.get(Queue);
    queue.previews = params.previews;
    // One more than can be shown, because a spawn may take one on this tick.
    while (queue.pieces.length <= MAX_PREVIEWS) {
      queue.pieces += RANDOMIZERS[params.randomizer](world.get(Well).pieces, random);
    }
  },
});
