import { expect, test } from 'vitest';
import * as cellfall from '../../src/runtime';
import { column, row, scene, start, tap, times } from '../support/play';

const {
  addCell,
  defineComponent,
  defineResource,
  defineSystem,
  Locked,
  Piece,
  Position,
  Progress,
  removeCell,
  tryShift,
  tryTurn,
} = cellfall;

const system = (declaration) => defineSystem({ name: 'mine', description: '', ...declaration });
const plus = (declaration) => ({ systems: (list) => [...list, system(declaration)] });

test('an outside name never meets a built-in one', () => {
  const game = start({ queue: 'T' });
  const { world } = game;
  world.add(world.all(Piece)[0], defineComponent('Dropped'));
  tap(game, 'left');
  expect([column(game), world.get(defineResource('Queue', { items: [] }))]).toEqual([2, { items: [] }]);
});

test('a system that picks cells by their place in a list, and remembers an id, goes on the same after a restore', () => {
  const options = plus({
    state: { marked: 0 },
    run(world, { state, random }) {
      const cells = world.all(Locked);
      if (world.clock.timeMs % 7 !== 0 || cells.length === 0) return;
      removeCell(world, state.marked);
      state.marked = cells[random(cells.length)];
    },
  });
  const [original, copy] = [start(options), start(options)];
  const play = (game) => tap(game, ...times(5, 'left'), 'hard-drop', ...times(5, 'right'), 'hard-drop', 'hard-drop');
  for (const game of [original, original, original, copy]) play(game);
  copy.restore(JSON.parse(JSON.stringify(original.snapshot())));
  for (const game of [original, original, copy, copy]) play(game);
  expect(copy.snapshot()).toEqual(original.snapshot());
});

test('a field that holds Infinity is restored, and hashed apart from NaN', () => {
  const Fuse = defineComponent('Fuse', { atMs: 'f64' });
  const game = start();
  const entity = game.world.create();
  game.world.add(entity, Fuse, { atMs: Infinity });
  const [snapshot, hash] = [game.snapshot(), game.hash()];
  game.world.store(Fuse).atMs[entity] = NaN;
  expect(game.hash()).not.toBe(hash);
  game.restore(snapshot);
  expect(game.world.store(Fuse).atMs[entity]).toBe(Infinity);
});

test('an outside system can take an action', () => {
  const game = start({
    queue: 'T',
    ...plus({
      actions: ['hold'],
      run(world, { takeInput }) {
        for (let input; (input = takeInput());) world.get(Progress).score += input.value;
      },
    }),
  });
  tap(game, 'hold', 'left');
  expect([game.view().score, column(game)]).toEqual([1, 2]);
});

test('a parameter may share its name with one that the mode sets', () => {
  const game = start(plus({ params: { levelEvery: { default: 5, min: 1, max: 9 } }, run() {} }));
  expect(game.systems.flatMap(({ params }) => params.levelEvery ?? [])).toEqual([1000, 5]);
});

test('a piece that is pushed off its ledge just before it locks does not lock in the air', () => {
  const push = system({ run: (world) => world.clock.timeMs === 500 && tryShift(world, world.all(Piece)[0], 1) });
  const game = start({
    ...scene('O', 0, ['@@........', '@@........', 'X.........']),
    systems: (list) => list.flatMap((other) => (other.name === 'lock' ? [push, other] : other)),
  });
  game.advance(600);
  expect([game.view().lastLock, column(game), row(game)]).toEqual([null, 1, 1]);
});

test.each([0, 1.5])('level %d falls as level 1 does', (level) => {
  const game = start(plus({ run: (world) => (world.get(Progress).level = level) }));
  game.advance(2000);
  expect(row(game)).toBe(17);
});

test('a wrong argument to a move is refused, and moves nothing', () => {
  const game = start({ queue: 'T' });
  const { world } = game;
  const [piece, cell] = [world.all(Piece)[0], addCell(world, 0, 0)!];
  expect(() => tryShift(world, piece, 3 as never)).toThrow('must be -1 or 1; got 3');
  expect(() => tryTurn(world, piece, -1 as never)).toThrow('1, 2 or 3 quarters clockwise; got -1');
  expect(() => tryShift(world, cell, 1)).toThrow('is not the falling piece');
  expect([column(game), world.store(Position).x[cell]]).toEqual([3, 0]);
});

test('a frame system runs at draw, and not at advance', () => {
  const { createGame, DrawList, squareIndex, Tile } = cellfall;
  const run = (world) => (world.get(DrawList).tile[squareIndex(9, 5)] = Tile.Ghost);
  const game = createGame({ board: ['X.........'], ...plus({ phase: 'frame', run }) });
  game.advance(10);
  expect(game.world.get(DrawList).tile[squareIndex(9, 5)]).toBe(Tile.Empty);
  const { tile } = game.draw();
  expect([tile[squareIndex(0, 0)], tile[squareIndex(9, 5)]]).toEqual([Tile.Locked, Tile.Ghost]);
});

test.each(['actions', 'reads', 'mayRead', 'emits', 'needs', 'provides'])('%s must be a list, or left out', (list) => {
  const run = () => undefined;
  expect(() => system({ [list]: cellfall.PieceLocked, run })).toThrow(`mine.${list} must be a list; got an object.`);
  expect(system({ [list]: undefined, run })[list]).toEqual([]);
});
