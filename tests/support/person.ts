import { Piece } from '../../src/components/piece';
import { createStream, draw } from '../../src/engine/random';
import { gridOf } from '../../src/entities/grid-index';
import { poseOf } from '../../src/entities/piece';
import { bestPlacement } from '../../src/geometry/placement';

/** Plays well, with a person's uneven timing, wasted keys, holds and soft drops, until a time or the end. */
export function playLikeAPerson(game, untilMs: number, seed = 1) {
  const { world } = game;
  const stream = createStream(seed, 'person');
  const strike = (action, heldMs = 20 + draw(stream, 60)) => {
    game.press(action);
    game.advance(heldMs);
    game.release(action);
    game.advance(5 + draw(stream, 70));
  };
  while (world.clock.status === 'playing' && world.clock.timeMs < untilMs) {
    game.advance(30 + draw(stream, 150));
    const whim = ['hold', 'rotate-180', 'soft-drop', 'left'][draw(stream, 16)];
    if (whim) strike(whim, whim === 'left' ? 240 : undefined);
    for (const piece of world.all(Piece)) {
      for (const key of bestPlacement(gridOf(world), poseOf(world, piece)).keys) strike(key);
      strike('hard-drop');
    }
  }
  return game;
}
