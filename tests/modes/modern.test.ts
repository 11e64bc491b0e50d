import { describe, expect, test } from 'vitest';
import { MAX_PACE_POINTS, Pace } from '../../src/components/records';
import { Garbage } from '../../src/components/resources';
import { MODES } from '../../src/modes/catalogue';
import { addCell, Progress } from '../../src/runtime';
import { plan } from '../support/bot';
import { row, scene, start, tap } from '../support/play';

const MODERN = ['marathon', 'sprint', 'ultra', 'dig', 'zen'];
const CORE = ['input', 'gravity', 'collision', 'lock', 'line-clear', 'scoring', 'speed', 'render'];

function playWhile(game, goesOn = () => true) {
  while (game.view().status === 'playing' && goesOn()) {
    tap(game, ...plan(game.view()), 'hard-drop');
    while (game.view().status === 'playing' && !game.view().active) game.advance(1);
  }
  return game.view();
}

test.each(MODERN)('%s has the core systems in order, bags of seven and five previews', (mode) => {
  expect(
    MODES.get(mode)!
      .systems.map(({ name, standsInFor }) => standsInFor || name)
      .filter((name) => CORE.includes(name)),
  ).toEqual(CORE);
  const game = start({ mode });
  let dealt = '';
  playWhile(game, () => {
    const { active, next } = game.view();
    dealt += active!.piece;
    expect(next).toHaveLength(5);
    return dealt.length < 21;
  });
  const bags = dealt.match(/.{7}/g)!;
  expect(bags.map((bag) => [...bag].sort().join(''))).toEqual(Array(3).fill('IJLOSTZ'));
  expect(new Set(bags).size).toBe(3);
});

describe('topping out', () => {
  const tower = (rows: number) => Array(rows).fill('X.........');
  const statusAfterLock = (options) => {
    const game = start({ mode: 'marathon', ...options });
    tap(game, 'hard-drop');
    return game.view().status;
  };

  test('a piece that locks partly above the field is safe', () => {
    expect(statusAfterLock(scene('O', 0, ['@@........', '@@........', ...tower(19)]))).toBe('playing');
  });

  test('one that locks wholly above it loses, unless it clears a line', () => {
    expect(statusAfterLock(scene('O', 0, ['@@........', '@@........', ...tower(20)]))).toBe('lost');
    expect(statusAfterLock(scene('O', 0, ['@@........', '@@XXXXXXXX', ...tower(20)]))).toBe('playing');
  });

  test('a new piece that overlaps the stack loses, also when it comes from hold', () => {
    const blocked = { ...scene('I', 0, ['@@@@......']), queue: 'O' };
    for (const action of ['hard-drop', 'hold'] as const) {
      const game = start({ mode: 'marathon', ...blocked });
      addCell(game.world, 4, 21);
      tap(game, action);
      expect(game.view().status).toBe('lost');
    }
  });
});

test('Marathon goes on, a level every 10 lines from the one chosen, with a pace record that stays small', () => {
  const game = start({ mode: 'marathon', rules: { startLevel: 3 } });
  expect(game.view().level).toBe(3);
  expect(playWhile(game, () => game.view().lines < 10).level).toBe(4);

  const long = start({ mode: 'marathon', rules: { levelBy: 'nothing' } });
  expect(playWhile(long, () => long.view().lines < 400).status).toBe('playing');
  expect(long.world.get(Pace).points).toHaveLength(MAX_PACE_POINTS);
  expect(long.world.get(Pace).points.at(-1)).toEqual([long.view().timeMs, long.view().score]);
});

describe('Sprint', () => {
  test('is won on the tick of the 40th line', () => {
    const game = start({ mode: 'sprint' });
    const { status, timeMs, lines } = playWhile(game);
    game.advance(1000);
    expect([status, game.view().timeMs]).toEqual(['won', timeMs]);
    expect(game.world.get(Pace).points.filter(([, count]) => count >= 40)).toEqual([[timeMs, lines]]);
  });

  test('is won even if the next piece would have no room', () => {
    const game = start({ mode: 'sprint', ...scene('I', 0, [...Array(22).fill('....XX....'), '@@@@XXXXXX']) });
    game.world.get(Progress).lines = 39;
    tap(game, 'hard-drop');
    expect(game.view().status).toBe('won');
  });
});

test('Ultra ends at two minutes, and a clear on the last tick counts', () => {
  const game = start({
    mode: 'ultra',
    queue: 'I',
    board: ['X.........', 'XXXXXXXXX.'],
    systems: (list) => list.filter(({ name }) => name !== 'gravity'),
  });
  tap(game, 'rotate-cw', 'right', 'right', 'right', 'right');
  game.advance(120_000 - 6);
  expect(game.view().status).toBe('playing');
  tap(game, 'hard-drop');
  expect(game.view()).toMatchObject({ status: 'won', timeMs: 120_000, lines: 1 });
  expect(game.view().score).toBeGreaterThan(100);
});

test.each([1, 2, 3, 4])(
  'Dig (seed %i) shows 10 of 18 rows, each with a hole unlike its neighbour, and ends with the last',
  (seed) => {
    const game = start({ mode: 'dig', seed });
    const garbage = () => game.view().board.filter((line) => line.includes('X'));
    expect(garbage().map((line) => line.replaceAll('X', ''))).toEqual(Array(10).fill('.'));
    const { status } = playWhile(game, () => {
      const holes = garbage().map((line) => line.search(/[^X]/));
      expect(holes.length).toBe(Math.min(10, 18 - game.world.get(Garbage).cleared));
      expect(holes.filter((hole, index) => hole === holes[index - 1])).toEqual([]);
      return true;
    });
    expect([status, garbage(), game.world.get(Garbage).cleared]).toEqual(['won', [], 18]);
  },
);

describe('Zen', () => {
  test('never speeds up', () => {
    const game = start({ mode: 'zen' });
    playWhile(game, () => game.view().lines < 30);
    game.advance(1000);
    expect([game.view().level, row(game)]).toEqual([1, 18]);
  });

  test('empties the well on topping out, and keeps the score', () => {
    const game = start({ mode: 'zen' });
    do tap(game, 'hard-drop');
    while (game.view().board.length > 0);
    const { score } = game.view();
    game.advance(1);
    expect(score).toBeGreaterThan(0);
    expect(game.view()).toMatchObject({ status: 'playing', score, active: { rotation: 0 } });
  });
});
