import { query } from 'bitecs';
import { expect, test } from 'vitest';
import { addCell, cellAt, Locked, moveCells, Position, removeCell } from '../../src/runtime';
import { picture, scene, start, tap } from '../support/play';

test("bitecs' query for Locked gives exactly the locked cells", () => {
  const game = start({ queue: 'O', board: ['X.........'] });
  tap(game, 'hard-drop');
  const { x, y } = game.world.store(Position);
  const squares = Array.from(query(game.world, [Locked]), (cell) => `${x[cell]},${y[cell]}`);
  expect(squares.sort()).toEqual(['0,0', '4,0', '4,1', '5,0', '5,1']);
});

test('a piece lands on an added cell, and falls past a removed one', () => {
  const game = start({ queue: 'O' });
  const cell = addCell(game.world, 4, 5)!;
  expect(game.view().ghost[0]).toEqual([4, 6]);
  removeCell(game.world, cell);
  expect(game.view().ghost[0]).toEqual([4, 0]);
});

test('no cell is added on a taken square or outside the well', () => {
  const { world } = start({ board: ['X.........'] });
  expect([addCell(world, 0, 0), addCell(world, -1, 0), addCell(world, 10, 0), addCell(world, 0, 40)]).toEqual([
    null,
    null,
    null,
    null,
  ]);
  expect(() => addCell(world, 0.5, 3)).toThrow('two whole numbers');
  expect(() => addCell(world, 1, 3, '?')).toThrow("A cell's letter must be one of");
});

test('cells can swap places', () => {
  const game = start({ board: ['TJ.......I'] });
  const moved = cellAt(game.world, 0, 0);
  moveCells(game.world, ({ x, y }) => ({ x: 9 - x, y }));
  expect(game.view().board).toEqual(['I.......JT']);
  expect(cellAt(game.world, 9, 0)).toBe(moved);
});

test('sending two cells to one square is refused, and moves nothing', () => {
  const game = start({ board: ['TJ........'] });
  expect(() => moveCells(game.world, () => ({ x: 5, y: 5 }))).toThrow("Two cells can't both move to (5, 5)");
  expect(game.view().board).toEqual(['TJ........']);
});

test('a rising stack lifts the falling piece', () => {
  // prettier-ignore
  const game = start(scene('I', 0, [
    '@@@@......',
    'XX........',
  ]));
  moveCells(game.world, ({ x, y }) => ({ x, y: y + 1 }));
  // prettier-ignore
  expect(picture(game)).toEqual([
    '@@@@......',
    'XX........',
    '..........',
  ]);
});
