import { addComponent, query, removeEntity } from 'bitecs';
import { expect, test } from 'vitest';
import { Active, Locked, Marked, Position } from '../../src/components/cell';
import { Progress, Target } from '../../src/components/progress';
import { Tally } from '../../src/components/records';
import { createGame, defineSystem, without } from '../../src/runtime';
import { column, tap } from '../support/play';
import { send } from '../support/random-play';

const withSystem = (declaration, options = {}) =>
  createGame({
    queue: 'TTT',
    board: ['XX........'],
    systems: (list) => [defineSystem({ name: 'mine', description: '', ...declaration }), ...list],
    ...options,
  });

test('a query takes several components, and can leave one out', () => {
  const { world } = createGame({ board: ['XXX.......'] });
  const [first, second, third] = world.all(Locked);
  for (const cell of [third, world.all(Active)[0], first]) world.add(cell, Marked);
  expect(world.all(Marked, Locked)).toEqual([first, third]);
  expect(world.all(Position, Locked, without(Marked))).toEqual([second]);
});

test("what a program does with bitecs' own functions is noticed", () => {
  const game = createGame({ board: ['XXX.......'] });
  const [first, second] = query(game.world, [Locked]);
  removeEntity(game.world, first);
  addComponent(game.world, second, Marked);
  expect([game.view().board, game.world.all(Marked)]).toEqual([['.XX.......'], [second]]);
  const inside = withSystem({
    run: (world) => world.clock.timeMs === 1 && removeEntity(world, query(world, [Locked])[0]),
  });
  inside.advance(1);
  expect(inside.view().board).toEqual(['.X........']);
});

test("writing a locked cell's position names the system, unless the game is not strict", () => {
  const shove = { run: (world) => void (world.store(Position).x[world.all(Locked)[0]] = 5) };
  const game = withSystem(shove);
  expect(() => game.advance(1)).toThrow(
    'The system "mine" failed: it wrote the Position of a locked cell. Move cells with moveCells.',
  );
  expect(game.view().board).toEqual(['.X...X....']);
  expect(() => withSystem(shove, { strict: false }).advance(1)).not.toThrow();
});

test.each([
  ['Progress', (world) => world.get(Progress).score++],
  ['Position', (world) => world.store(Position).y[world.all(Active)[0]]++],
  ['Marked', (world) => world.add(world.all(Locked)[0], Marked)],
  ['Tally', (world) => world.get(Tally).pieces++],
])('a frame system that changes %s is named', (name, run) => {
  expect(() => withSystem({ phase: 'frame', run }).draw()).toThrow(
    `The system "mine" failed: it changed ${name}, but a frame system may only draw.`,
  );
});

test('a frame system may read anything, and keep state of its own', () => {
  const run = (world, { state }) => void (state.seen += world.get(Tally).pieces + world.all(Target).length + 1);
  expect(() => withSystem({ phase: 'frame', state: { seen: 0 }, run }).draw()).not.toThrow();
});

test('a press that its system does not take blocks no other, and is there when it asks', () => {
  const taken = [];
  const run = (world, { takeInput }) => void (world.clock.timeMs === 50 && taken.push(takeInput().timeMs));
  const game = withSystem({ actions: ['zap'], run });
  tap(game, 'zap', 'left');
  for (const action of ['left', 'zap', 'left']) send(game, { action, how: 'tap' });
  game.advance(60);
  expect([column(game), taken]).toEqual([0, [1]]);
});

test('dueAtMs holds a beat back, and the next is a whole period later', () => {
  const times = [];
  const dueAtMs = ({ clock }) => (clock.timeMs > 150 ? 250 : 0);
  withSystem({ everyMs: 100, dueAtMs, run: ({ clock }) => times.push(clock.timeMs) }).advance(500);
  expect(times).toEqual([100, 250, 350, 450]);
});

test.each([
  [{ everyMs: 0 }, 'mine.everyMs must be a number from 1 up'],
  [{ dueAtMs: 5 }, 'mine.dueAtMs must be a function'],
  [{ everyMs: 5, onlyOnEvents: true }, 'mine may have only one of everyMs, framesPerSecond, dueAtMs'],
  [{ everyMs: 5, dueAtMs: () => 0, skip() {} }, 'none with everyMs'],
  [{ skip() {} }, 'only a system with dueAtMs needs'],
])('a bad timing is refused: %j', (timing, message) => {
  expect(() => withSystem({ ...timing, run() {} })).toThrow(message);
});
