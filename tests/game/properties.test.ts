import { query } from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CellVanished } from '../../src/components/events';
import { Garbage, Well } from '../../src/components/resources';
import { eventsOf } from '../../src/engine/event';
import { gridOf } from '../../src/entities/grid-index';
import { squaresOf } from '../../src/geometry/grid';
import { LinesCleared, Locked, PieceLocked } from '../../src/runtime';
import { triesOf } from '../support/long-run';
import { start } from '../support/play';
import { checkWell, play, send, steps } from '../support/random-play';

const options = fc.record({
  seed: fc.nat(),
  mode: fc.constantFrom('classic', 'classic', 'classic', 'marathon', 'sprint', 'ultra', 'dig', 'zen'),
  rules: fc.oneof(
    fc.constant({}),
    // Narrow wells, so that random play clears lines.
    fc.record({
      width: fc.constant(4),
      height: fc.integer({ min: 8, max: 30 }),
      pieces: fc.constantFrom('IO', 'tetrominoes'),
    }),
    fc.record({
      width: fc.integer({ min: 5, max: 20 }),
      height: fc.integer({ min: 8, max: 30 }),
      pieces: fc.constantFrom('tetrominoes', 'pentominoes'),
      startLevel: fc.integer({ min: 1, max: 20 }),
      entryDelayMs: fc.nat(100),
      halfTurns: fc.boolean(),
    }),
  ),
  handling: fc.record({ arrMs: fc.nat(40), softDropFactor: fc.constantFrom(20, 'instant' as const) }),
});

function checkConservation(game, mode) {
  const { width } = game.world.get(Well);
  const { lines } = game.view();
  // Zen empties the well on topping out, so the count starts again there.
  const since = game.events.slice(
    mode === 'zen' ? game.events.findLastIndex(({ name }) => name === 'ToppedOut') + 1 : 0,
  );
  const placed = eventsOf(since, PieceLocked).flatMap(({ pose }) => squaresOf(gridOf(game.world), pose)).length;
  const cleared = mode === 'zen' ? eventsOf(since, LinesCleared).flatMap(({ rows }) => rows).length : lines;
  const garbageRows = mode === 'dig' ? Math.min(18, 10 + game.world.get(Garbage).cleared) : 0;
  const clearUnderWay = since.slice(since.findLastIndex(({ name }) => name === LinesCleared.name) + 1);
  const vanished = eventsOf(clearUnderWay, CellVanished).length;
  expect(query(game.world, [Locked]).length).toBe(placed + garbageRows * (width - 1) - cleared * width - vanished);
}

test('under random input the well stays sound', () => {
  let lines = 0;
  let losses = 0;
  const property = fc.property(options, steps, (chosen, script) => {
    const game = start(chosen);
    for (const next of script) {
      play(game, [next]);
      checkWell(game);
      checkConservation(game, chosen.mode);
    }
    lines += game.view().lines;
    losses += Number(game.view().status === 'lost');
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
  // The games must have reached the rules that matter.
  expect(Math.min(lines, losses)).toBeGreaterThan(20);
});

test('the same input gives the same hash, however time is sliced and however often it is drawn', () => {
  const property = fc.property(options, steps, fc.integer({ min: 4, max: 50 }), (chosen, script, sliceMs) => {
    const [whole, sliced] = [start(chosen), start(chosen)];
    play(whole, script);
    for (const next of script) {
      send(sliced, next);
      for (let left = next.waitMs; left > 0; left -= sliceMs) {
        sliced.advance(Math.min(left, sliceMs));
        sliced.draw();
      }
    }
    expect(sliced.hash()).toBe(whole.hash());
  });
  fc.assert(property, { seed: 2, numRuns: triesOf(25) });
});

test('a game restored from any point goes on as the original does', () => {
  const property = fc.property(options, steps, fc.nat(99), (chosen, script, cut) => {
    const [original, copy] = [start(chosen), start(chosen)];
    play(original, script.slice(0, cut));
    play(copy, script.slice(-20));
    copy.restore(JSON.parse(JSON.stringify(original.snapshot())));
    for (const game of [original, copy]) play(game, script.slice(cut));
    expect(copy.hash()).toBe(original.hash());
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});
