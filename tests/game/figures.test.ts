import { expect, test } from 'vitest';
import { MAX_PACE_POINTS } from '../../src/components/records';
import classic from '../../src/modes/classic';
import { balanceOf, playOnce } from '../../src/runtime/blocks/simulate';
import { defineMode, defineRule, defineSystem, PieceLocked, stackHeightOf } from '../../src/runtime/index';
import { plottedFigures } from '../../src/runtime/leaderboards/figure';
import { start, tap } from '../support/play';

const height = defineSystem({
  name: 'height',
  description: 'Notes the height of the stack.',
  onlyOnEvents: true,
  reads: [PieceLocked],
  state: { points: [] },
  stats: { height: { label: 'Height', value: stackHeightOf, series: (_world, { state }) => state.points } },
  run(world, { state, read }) {
    if (read(PieceLocked).length > 0) state.points.push([world.clock.timeMs, stackHeightOf(world)]);
  },
});
const debt = defineRule({ name: 'debt', when: 'time', seconds: 1, then: [{ do: 'add', counter: 'owed', amount: -2 }] });
const mode = defineMode({
  name: 'own',
  rankedBy: 'score',
  figure: 'owed',
  systems: [...classic.systems, height, debt],
});

const figureWith = (stat) => {
  const mod = defineSystem({ name: 'mod', stats: { mine: { label: 'Mine', value: () => 1, ...stat } }, run() {} });
  return plottedFigures(start({ systems: (list) => [...list, mod] }), {})[0];
};

test("the ranked counter and a mod's stat each give a series, which goes back with a restore", () => {
  const game = start({ mode, queue: 'OO' });
  const shown = () =>
    plottedFigures(game, mode).map(({ name, points }) => `${name} ${points.map(([, value]) => value)}`);
  const drop = () => (tap(game, 'hard-drop'), game.advance(1000));
  drop();
  const snapshot = game.snapshot();
  drop();
  expect(shown()).toEqual(['owed -2,-4', 'height 2,4']);
  expect(plottedFigures(game, mode)[0].points.map(([timeMs]) => timeMs)).toEqual([1000, 2000]);
  game.restore(snapshot);
  expect(shown()).toEqual(['owed -2', 'height 2']);
});

test('simulated games are compared by them, but not by the pace', () => {
  const games = [1, 2, 3].map((seed) => playOnce(mode, seed, { pace: 2, capSeconds: 10 }));
  const heights = games.map(({ figures }) => figures[1].value).sort((a, b) => a - b);
  expect(balanceOf(games).figures).toEqual({
    owed: { low: -20, median: -20, high: -20 },
    height: { low: heights[0], median: heights[1], high: heights[2] },
  });
  expect(heights[0]).toBeGreaterThan(0);
  expect(playOnce('sprint', 1, { pace: 2, capSeconds: 1 }).figures).toEqual([]);
});

test('a long series is thinned to what a score can hold, and keeps its end', () => {
  const { points } = figureWith({ series: () => Array.from({ length: 1000 }, (_, index) => [index + 0.25, index]) });
  expect([points.length <= MAX_PACE_POINTS, points[0], points.at(-1)]).toEqual([true, [3, 3], [999, 999]]);
});

test.each([
  [{ series: [] }, 'mod.stats.mine.series must be a function'],
  [{ series: () => [1, 2] }, /mod.*the series of its stat mine must be a list of \[timeMs, value\]/],
  [{ series: () => [[0, NaN]] }, 'the series of its stat mine'],
  [{ series: () => [], value: () => 'A' }, 'the value of its stat mine must be a number'],
])('a wrong series is refused: %#', (stat, message) => expect(() => figureWith(stat)).toThrow(message));
