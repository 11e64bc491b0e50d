import { expect, test } from 'vitest';
import { Attack, AttackMade } from '../../src/components/versus';
import { eventsOf } from '../../src/engine/event';
import { strengthOf } from '../../src/geometry/tables/attack';
import { inEnglish } from '../../src/engine/presentation/words';
import { attackOf } from '../../src/runtime/match/match-ruleset';
import { cuesOf } from '../support/cues';
import { scene, start, tap } from '../support/play';

const QUAD_WELL = Array(4).fill('XXXXX.XXXX');
const attacksOf = (game) => eventsOf(game.events, AttackMade).map(({ lines }) => lines);
const dropUpright = (game) => tap(game, 'rotate-cw', 'hard-drop');

test.each([
  [{ lines: 1 }, 'classic', 0],
  [{ lines: 4, b2b: 9 }, 'classic', 5],
  [{ lines: 3, b2b: 9 }, 'classic', 2],
  [{ lines: 1, combo: 9 }, 'classic', 4],
  [{ lines: 1, combo: 9 }, 'modern', 3],
  [{ lines: 1, combo: 30 }, 'modern', 4],
  [{ lines: 2, allClear: true }, 'modern', 11],
  [{ lines: 3, spin: 'full', combo: 2, b2b: 1 }, 'charging', 10],
  [{ lines: 1, allClear: true, b2b: 1 }, 'charging', 6],
  [{ lines: 0, spin: 'full', b2b: 5, combo: 5 }, 'chaining', 0],
  [{ lines: 5 }, 'charging', 5],
] as const)('%j under %s sends %i', (clear, table, lines) => expect(attackOf(clear, table)).toBe(lines));

test('a chain is worth one more from 3, 8, 24 and 67', () => {
  const bonuses = [1, 2, 3, 7, 8, 23, 24, 66, 67].map((b2b) => attackOf({ lines: 4, b2b }, 'chaining') - 4);
  expect(bonuses).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5]);
});

test('our logarithm is the usual one', () => {
  for (let combo = 2; combo < 500; combo++) {
    const single = { lines: 1, spin: 'none', combo, b2b: 0, allClear: false } as const;
    expect(strengthOf(single, 'charging')).toBeCloseTo(Math.log(1 + 1.25 * combo), 12);
  }
});

test('a wrong table or field is named', () => {
  expect(() => attackOf({ lines: 1 }, 'jstris' as never)).toThrow('table must be one of "charging"');
  expect(() => attackOf({ lines: -1 })).toThrow('clear.lines');
});

test('a chain lasts over a piece that clears nothing, and a combo does not', () => {
  const board = [...QUAD_WELL, ...QUAD_WELL, ...QUAD_WELL, 'X.XXXXXXXX'];
  const game = start({ mode: 'versus', board, queue: 'IIOI', rules: { attackTable: 'chaining' } });
  dropUpright(game);
  dropUpright(game);
  tap(game, 'left', 'left', 'left', 'hard-drop');
  dropUpright(game);
  expect(attacksOf(game)).toEqual([4, 6, 5]);
});

test.each([
  [4, []],
  [5, [1, 1, 2]],
  [8, [2, 2, 3]],
])('breaking a chain of %i hard clears surges as %j', (hardClears, parts) => {
  const game = start({ mode: 'versus', board: ['XXX....XXX', 'X.XXXXXXXX'], queue: 'I' });
  game.world.get(Attack).hardClears = hardClears;
  tap(game, 'hard-drop');
  expect(attacksOf(game)).toEqual(parts);
});

test('after margin time an attack grows, and a perfect clear is one of its own', () => {
  const game = start({ mode: 'versus', board: QUAD_WELL, queue: 'I', rules: { marginSeconds: 1, marginGrowth: 20 } });
  game.advance(3600);
  dropUpright(game);
  expect(attacksOf(game)).toEqual([6, 7]);
});

test.each([
  ['all', 'mini', 'S-spin mini double'],
  ['T', 'none', 'Double'],
])('with spinners "%s", a wedged S is %s', (spinners, spin, name) => {
  const setup = scene('S', 1, ['..@.......', '..@@......', 'XXX@.XXXXX', 'XX..XXXXXX']);
  const game = start({ mode: 'versus', ...setup, rules: { spinners } });
  tap(game, 'rotate-cw', 'hard-drop');
  expect(game.view().lastLock).toEqual({ lines: 2, spin });
  expect(cuesOf(game).map(({ text }) => text && inEnglish(text))).toContain(name);
});
