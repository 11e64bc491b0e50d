import { expect, test } from 'vitest';
import {
  Active,
  cellsOf,
  createGame,
  createPiece,
  dropToRest,
  lockPiece,
  Piece,
  Position,
  removePiece,
  spawnPoseOf,
  tryShift,
} from '../../src/runtime';

function twoPieces() {
  const game = createGame({ seed: 1, queue: 'I' });
  const { world } = game;
  const [first] = world.all(Piece);
  return { game, world, first, second: createPiece(world, { ...spawnPoseOf(world, 'O'), x: 0, y: 5 }) };
}

const columnsOf = (world, piece) =>
  cellsOf(world, piece)
    .map((cell) => world.store(Position).x[cell])
    .sort();

test('a piece moves only its own cells, also after a restore', () => {
  const { game, world, first, second } = twoPieces();
  game.restore(game.snapshot());
  tryShift(world, second, 1);
  expect([columnsOf(world, first), columnsOf(world, second)]).toEqual([
    [3, 4, 5, 6],
    [1, 1, 2, 2],
  ]);
});

test('a restore gives a piece the cells that it had then, and one that is destroyed is no longer its own', () => {
  const game = createGame({ seed: 1, queue: 'IOT' });
  const { world } = game;
  const [saved, cells] = [game.snapshot(), world.all(Active)];
  game.press('hard-drop');
  game.advance(500);
  game.restore(saved);
  const [piece] = world.all(Piece);
  expect(cellsOf(world, piece)).toEqual(cells);
  world.destroy(cells[0]);
  expect(cellsOf(world, piece)).toEqual(cells.slice(1));
});

test('a piece locks and goes with only its own cells, and the next takes none of the other', () => {
  const { game, world, first, second } = twoPieces();
  dropToRest(world, first);
  lockPiece(world, first);
  expect([game.view().board, world.all(Active)]).toEqual([['...IIII...'], cellsOf(world, second)]);
  const third = createPiece(world, spawnPoseOf(world, 'T'));
  removePiece(world, second);
  expect([columnsOf(world, third), world.all(Active).length]).toEqual([[3, 4, 4, 5], 4]);
});
