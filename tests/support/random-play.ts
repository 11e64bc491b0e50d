import { query } from 'bitecs';
import { Wanted } from '../../src/components/progress';
import { expect } from 'vitest';
import fc from 'fast-check';
import { Well } from '../../src/components/resources';
import { gridOf } from '../../src/entities/grid-index';
import { ACTIONS } from '../../src/geometry/tables/actions';
import { Active, Locked, Piece, Position } from '../../src/runtime';

const step = fc.record({
  action: fc.oneof(fc.constantFrom(...ACTIONS), fc.constantFrom('left', 'right', 'hard-drop')),
  how: fc.constantFrom('tap', 'tap', 'tap', 'press', 'release'),
  waitMs: fc.oneof(fc.nat(3), fc.nat(400)),
});
export const steps = fc.array(step, { minLength: 100, maxLength: 250 });

export function send(game, { action, how }) {
  if (how !== 'release') game.press(action);
  if (how !== 'press') game.release(action);
}

export function play(game, script) {
  for (const next of script) {
    send(game, next);
    game.advance(next.waitMs);
  }
}

export function checkWell(game) {
  const { world } = game;
  const { width, height } = game.world.get(Well);
  const { x, y } = world.store(Position);
  const locked = [...query(world, [Locked])];
  const active = [...query(world, [Active])];
  const cells = [...locked, ...active];

  // Only retro-spawn brings a piece in on the stack.
  const apart = game.systems?.some(({ system }) => system.name === 'retro-spawn') ? locked : cells;
  expect(new Set(apart.map((cell) => `${x[cell]},${y[cell]}`)).size, 'no overlap').toBe(apart.length);
  expect(
    cells.filter((cell) => x[cell] < 0 || x[cell] >= width || y[cell] < 0 || y[cell] >= height + 20),
    'outside',
  ).toEqual([]);
  const others = query(world, [Piece]).length + query(world, [Wanted]).length;
  expect(query(world, [Position]).length, 'no stray entity').toBe(cells.length + others);
  expect(active.map((cell) => `${x[cell]},${y[cell]}`).sort()).toEqual(
    game
      .view()
      .actives.flatMap((piece) => piece?.cells ?? [])
      .map(String)
      .sort(),
  );

  const rows = new Int32Array(gridOf(world).rows.length);
  for (const cell of locked) rows[y[cell] * gridOf(world).words + (x[cell] >> 5)] |= 1 << x[cell];
  expect(gridOf(world).rows, 'the index').toEqual(rows);
}
