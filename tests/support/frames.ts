import { timeOfFrame } from '../../src/engine/timing';
import type { Game } from '../../src/runtime/blocks/block-game';
import type { GameOptions } from '../../src/runtime/blocks/create-game';
import { start } from './play';

/** A game that is played frame by frame. `frames` counts them. */
export function startFrames(rate: number, options: GameOptions) {
  const game = start(options);
  const player = Object.assign(game, {
    frames: 0,
    step(count = 1) {
      game.advance(timeOfFrame((player.frames += count), rate) - game.world.clock.timeMs);
    },
    /** Plays until something holds, and returns the frames that it took. */
    until(isSo: () => unknown) {
      const from = player.frames;
      while (!isSo()) {
        if (player.frames > from + 5000) throw new Error('It never came about.');
        player.step();
      }
      return player.frames - from;
    },
    /** Of the next frames, counted from 1, those on which a figure changes. */
    changes(figure: (game: Game) => unknown, frames: number) {
      return Array.from({ length: frames }, (_, index) => index + 1).filter(() => {
        const before = figure(game);
        player.step();
        return figure(game) !== before;
      });
    },
    untilLock: () => player.until(() => !game.view().active),
    untilSpawn: () => player.until(() => game.view().active),
    stat: (wanted: string) => game.stats().find(({ name }) => name === wanted)?.value,
  });
  return player;
}

/** A quad's well is the last column. */
export const readyFor = (lines: number) => ({
  board: [...Array(4 - lines).fill('X.........'), ...Array(lines).fill('XXXXXXXXX.')],
  active: { piece: 'I', rotation: 1, cells: [0, 1, 2, 3].map((y) => [9, y] as const) },
});
