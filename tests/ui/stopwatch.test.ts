import { expect, test } from 'vitest';
import { Stopwatch } from '../../src/ui/screens/workbench/stopwatch';
import { start, tap } from '../support/play';

test('a cost is by the tick, also for a system that most ticks skip, and by the frame for one that draws', () => {
  const game = start({ mode: 'marathon' });
  game.advance(50);
  let readings = 0;
  // By this clock every run takes a millisecond.
  const stopwatch = new Stopwatch(game.systems, game.world.clock, () => readings++);
  game.retune(stopwatch.systems);
  expect(stopwatch.micros().size).toBe(0);

  game.advance(100);
  tap(game, 'hard-drop');
  game.advance(1050 - game.view().timeMs);
  game.frame();
  expect(Object.fromEntries(stopwatch.micros())).toMatchObject({ gravity: 2, spin: 1, render: 1000 });
  expect(stopwatch.micros().size).toBe(game.systems.length);
});
