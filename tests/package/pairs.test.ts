import { createGame, Locked, playReplay, Position } from 'cellfall';
import { expect, test } from 'vitest';
import { pairs } from '../fixtures/release-865ce90/pairs.js';
import { tap, times } from '../support/play';

const coloursOf = (world, cell) => world.componentsOf(cell).find(({ name }) => name.startsWith('outside:')).name;

test('the colour-matching example of release 865ce90 still makes chains, leaves no cell hanging, and replays', () => {
  const chains = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const game = createGame({ mode: pairs, seed, strict: true });
    for (let piece = 0; game.view().status === 'playing' && piece < 200; piece++) {
      tap(game, 'rotate-cw', ...times(3, 'left'), ...times((piece * 2) % 6, 'right'), 'hard-drop');
      do game.advance(100);
      while (!game.view().active && game.view().status === 'playing');
    }
    const { world } = game;
    const { x, y } = world.store(Position);
    const colours = new Map(world.all(Locked).map((cell) => [`${x[cell]},${y[cell]}`, coloursOf(world, cell)]));
    expect(world.all(Locked).filter((cell) => y[cell] > 0 && !colours.has(`${x[cell]},${y[cell] - 1}`))).toEqual([]);
    expect([game.view().lines, new Set(colours.values()).size]).toEqual([0, 4]);
    expect(playReplay(game.replay(), { catalogue: pairs.systems }).hash()).toBe(game.hash());
    return game.stats().find(({ name }) => name === 'chain').value;
  });
  expect(Math.max(...chains)).toBeGreaterThan(1);
});
