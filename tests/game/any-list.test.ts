import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Hold } from '../../src/components/resources';
import { resolveRuleset } from '../../src/rulesets/resolved-ruleset';
import { findSystem } from '../../src/runtime';
import { reviewReplay } from '../../src/runtime/match';
import { anyGame, anyList } from '../support/any-game';
import { triesOf } from '../support/long-run';
import { column, row, start, tap } from '../support/play';
import { checkWell, play, steps } from '../support/random-play';

test('any subset of the systems, in any order and with any numbers, runs soundly and the same twice', () => {
  const seen = new Set<string>();
  const property = fc.property(anyGame, steps, (options, script) => {
    const [watched, again] = [start(options), start(options)];
    for (const next of script) {
      play(watched, [next]);
      watched.draw();
      checkWell(watched);
    }
    play(again, script);
    expect(again.hash()).toBe(watched.hash());
    for (const { name } of watched.events) seen.add(name);
  });
  // Few random lists come to a blast, so some that are sure to are among them.
  const bombs = {
    systems: (list) => [...list, findSystem('bombs'), findSystem('cascade')],
    rules: { width: 4, pieces: 'IO', bombChance: 100 },
  };
  const examples = fc.sample(steps, { seed: 4, numRuns: 5 }).map((script) => [bombs, script]);
  fc.assert(property, { seed: 4, numRuns: triesOf(45), examples });
  expect([...seen]).toEqual(
    expect.arrayContaining(['LinesCleared', 'StackChanged', 'CellsDestroyed', 'PieceHeld', 'ToppedOut']),
  );
});

test('a game of any list is reviewed', () => {
  const counts = fc.sample(anyGame, { seed: 9, numRuns: 10 }).map((options) => {
    const game = start(options);
    tap(game, 'left', 'hard-drop');
    game.advance(700);
    return reviewReplay(game.replay()).moves.length;
  });
  expect(Math.max(...counts)).toBeGreaterThan(0);
});

function retune(running, systems, rules = {}) {
  running.retune(resolveRuleset({ systems, rules }).systems);
}
const listOf = (running) => running.systems.map(({ system }) => system);

test('the list can be swapped for any other in mid-game', () => {
  const property = fc.property(anyGame, anyList, steps, (options, systems, script) => {
    const running = start(options);
    play(running, script.slice(0, 40));
    retune(running, systems);
    play(running, script.slice(40, 80));
    checkWell(running);
  });
  fc.assert(property, { seed: 5, numRuns: 40 });
});

test('a change applies at once, a system keeps its state while it is off, and the game is unranked', () => {
  const running = start({ queue: 'T' });
  const [usual, wind] = [listOf(running), findSystem('wind')];
  retune(running, [...usual, wind]);
  running.advance(700);
  retune(
    running,
    usual.filter(({ name }) => name !== 'gravity'),
  );
  running.advance(5000);
  expect([column(running), row(running)]).toEqual([3, 19]);
  retune(running, [...usual, wind]);
  running.advance(100);
  expect([column(running), running.wasEdited()]).toEqual([4, true]);
});

test('a press for a system that is then removed blocks no other, and hold works when it is back', () => {
  const running = start({ mode: 'marathon', queue: 'TIO' });
  const usual = listOf(running);
  running.press('hold');
  retune(
    running,
    usual.filter(({ name }) => name !== 'hold'),
  );
  tap(running, 'left');
  expect(column(running)).toBe(2);
  retune(running, usual);
  tap(running, 'hold');
  expect(running.world.get(Hold).piece).toBe('T');
});
