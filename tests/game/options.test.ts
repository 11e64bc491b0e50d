import { expect, test } from 'vitest';
import classic from '../../src/modes/classic';
import { createGame, defineMode, defineSystem, Piece, tryShift } from '../../src/runtime';
import { column, start, tap, without } from '../support/play';

const wind = defineSystem({
  name: 'wind',
  description: 'Pushes the falling piece sideways.',
  phase: 'tick',
  params: { everyMs: { default: 800, min: 50, max: 10_000, unit: 'ms' } },
  state: { calmMs: 0 },
  run(world, { params, state }) {
    if (++state.calmMs < params.everyMs) return;
    state.calmMs = 0;
    for (const piece of world.all(Piece)) tryShift(world, piece, 1);
  },
});

test('with no options, a Classic game is in play', () => {
  const view = createGame().view();
  expect(view).toMatchObject({
    status: 'playing',
    timeMs: 0,
    score: 0,
    lines: 0,
    level: 1,
    board: [],
    hold: null,
    lastLock: null,
  });
  expect([view.active!.cells.length, view.ghost.length, view.next.length]).toEqual([4, 4, 1]);
});

test('a seed decides the game, and without one games differ', () => {
  const pieces = (seed?: number) =>
    createGame({ seed, rules: { previews: 6 } })
      .view()
      .next.join('');
  expect(pieces(7)).toBe(pieces(7));
  expect(pieces(7)).not.toBe(pieces(8));
  expect(new Set(Array.from({ length: 10 }, () => pieces())).size).toBeGreaterThan(1);
});

test('fractions of a millisecond add up', () => {
  const game = createGame();
  for (let frame = 0; frame < 600; frame++) game.advance(1000 / 60);
  expect(game.view().timeMs).toBe(10_000);
});

test.each([
  [4, 8],
  [20, 30],
])('a well of %i × %i spawns in its middle and clears its own full rows', (width, height) => {
  const side = 'X'.repeat((width - 4) / 2);
  const game = start({ rules: { width, height }, queue: 'I', board: [`${side}....${side}`] });
  expect(game.view().active!.cells[0]).toEqual([side.length, height - 1]);
  tap(game, 'hard-drop');
  expect(game.view()).toMatchObject({ lines: 1, board: [] });
});

test.each([
  ['SZ', /^[SZ]{6}$/],
  ['pentominoes', /^[a-z]{6}$/],
])('the piece set can be %s', (pieces, dealt) => {
  expect(
    start({ rules: { pieces, previews: 6 } })
      .view()
      .next.join(''),
  ).toMatch(dealt);
});

test('an outside system runs, and is tuned through the rules', () => {
  const game = start({ queue: 'T', systems: (list) => [wind, ...list], rules: { everyMs: 100 } });
  game.advance(300);
  expect(column(game)).toBe(6);
});

test('a parameter that two systems share is named in full', () => {
  const systems = (list) => [wind, { ...wind, name: 'gale' }, ...list];
  expect(() => start({ systems, rules: { everyMs: 100 } })).toThrow('write "wind.everyMs" or "gale.everyMs"');
  const game = start({ queue: 'T', systems, rules: { 'gale.everyMs': 100 } });
  game.advance(100);
  expect(column(game)).toBe(4);
});

test('an outside mode plays, and a misspelt rule is found when it is defined', () => {
  const mode = defineMode({ name: 'narrow', systems: classic.systems, rules: { width: 6 } });
  expect(column(start({ mode, queue: 'I' }))).toBe(1);
  expect(() => defineMode({ ...mode, rules: { widht: 6 } })).toThrow('rules has no "widht"');
});

test("a system in the place of one of the mode's gets what the mode sets, and else its own defaults", () => {
  const gale = { ...wind, params: { everyMs: { ...wind.params.everyMs, default: 100 } } };
  const everyMs = (rules) => {
    const mode = defineMode({ name: 'windy', systems: [wind, ...classic.systems], rules });
    return start({ mode, systems: (list) => list.with(0, gale) }).listed[0].params.everyMs;
  };
  const usual = wind.params.everyMs.default;
  expect([everyMs({}), everyMs({ everyMs: usual })]).toEqual([100, usual]);
});

test('a changed copy of a mode plays by its changes', () => {
  const mode = defineMode({ name: 'narrow', systems: classic.systems, rules: { width: 6 } });
  expect(column(start({ mode: { ...mode, rules: { width: 8 } }, queue: 'I' }))).toBe(2);
});

test('a rule for a system that was taken out is no error', () => {
  expect(start({ systems: without('speed'), rules: { startLevel: 9 } }).view().level).toBe(1);
});

const flatT = [
  [3, 4],
  [4, 4],
  [5, 4],
  [4, 5],
];

test.each([
  [null, 'createGame must be an object; got null'],
  [{ sead: 1 }, 'createGame has no "sead"; it takes mode, seed'],
  [{ mode: 'toString' }, /mode must be one of .*"classic"/],
  [{ seed: 1.5 }, 'seed must be a whole number; got 1.5'],
  [{ rules: 'srs' }, 'rules must be an object'],
  [{ rules: { width: 3 } }, 'rules.width must be a whole number from 4 to 128; got 3'],
  [{ rules: { width: 129 } }, 'rules.width must be'],
  [{ rules: { width: '10' } }, 'got "10"'],
  [{ rules: { height: 129 } }, 'rules.height must be a whole number from 8 to 128'],
  [
    { rules: { rotation: 'sega' } },
    'rules.rotation must be one of "ars", "elbow-room", "nes", "pivot", "srs-plus", "srs"; got "sega"',
  ],
  [{ rules: { lockDelayMs: NaN } }, 'rules.lockDelayMs must be a whole number from 0 to 60000; got NaN'],
  [{ rules: { pieces: '' } }, 'rules.pieces must be one or more'],
  [
    { rules: { pieces: 'TX' } },
    'rules.pieces must be one of "pentominoes", "small", "tetrominoes", a list of pieces, or letters',
  ],
  [{ rules: { pieces: 'pentominoes', width: 4 } }, 'the piece i, which needs a width of 5'],
  [{ handling: { dasMs: -1 } }, 'handling.dasMs must be a whole number from 0 to'],
  [{ handling: { das: 100 } }, 'handling has no "das"; it takes dasMs'],
  [{ systems: [] }, 'systems must be a function'],
  [{ systems: () => undefined }, 'systems must be a list of systems'],
  [{ systems: () => ['gravity'] }, 'systems[0] must be a system made by defineSystem'],
  [{ systems: (list) => [...list, list[2]] }, 'systems has "input" twice'],
  [{ board: 'XX' }, 'board must be a list of rows'],
  [{ board: ['XX'] }, 'board[0] must be text of 10 squares; got "XX"'],
  [{ board: ['..?.......'] }, 'board[0][2] must be "." or one of'],
  [{ board: Array(41).fill('..........') }, "board's height must be at most 40 rows"],
  [{ queue: 'TQ' }, 'queue must be letters from IOTJLSZ'],
  [{ active: { piece: 'T', rotation: 4, cells: flatT } }, 'active.rotation must be'],
  [{ active: { piece: 'T', rotation: 0, cells: [[1, 1]] } }, 'active.cells must be a list of 4'],
  [{ active: { piece: 'L', rotation: 0, cells: flatT } }, 'active.cells must form "L" in rotation 0'],
  [
    { active: { piece: 'T', rotation: 0, cells: flatT }, board: Array(5).fill('...X......') },
    'empty squares inside the well',
  ],
])('a bad option is named: %j', (options, message) => {
  expect(() => createGame(options as never)).toThrow(message);
});

test('a bad action or time is named', () => {
  const game = createGame();
  expect(() => game.press('jump' as never)).toThrow('action must be one of left, right');
  for (const ms of [-1, NaN, Infinity, '16']) expect(() => game.advance(ms as never)).toThrow('The time to advance');
});

test('a disposed game holds no entities and no longer plays', () => {
  const game = start({ board: ['XX........'] });
  game.dispose();
  tap(game, 'hard-drop');
  expect(game.view()).toMatchObject({ timeMs: 0, board: [], active: null });
});
