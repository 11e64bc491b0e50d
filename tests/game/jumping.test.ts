import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Locked } from '../../src/components/cell';
import { PieceLocked } from '../../src/components/events';
import { Progress } from '../../src/components/progress';
import { removeCell } from '../../src/entities/cell';
import { findSystem } from '../../src/rulesets/system-catalogue';
import { createGame, defineEvent, defineSystem, NEVER, playReplay } from '../../src/runtime';
import { anyGame } from '../support/any-game';
import { fixture } from '../support/fixtures';
import { triesOf } from '../support/long-run';
import { start } from '../support/play';
import { play, steps } from '../support/random-play';
import { MODERN_MODES } from '../support/shipped';

/** It says nothing of its timing, so every tick is played. */
const ticker = defineSystem({ name: 'ticker', description: '', run() {} });
const withSystems =
  (...added) =>
  (list) => [...list, ...added];

test('jumping and ticking give the same game, for any list, order and input', () => {
  const handling = fc.record({
    arrMs: fc.constantFrom(0, 33),
    softDropFactor: fc.constantFrom(1, 20, 'instant'),
    findGaps: fc.boolean(),
    keysAtSpawn: fc.boolean(),
  });
  let playedMs = 0;
  const property = fc.property(anyGame, handling, steps, (options, handling, script) => {
    const [jumping, ticking] = [withSystems(), withSystems(ticker)].map((systems) =>
      start({ ...options, handling, systems, strict: false }),
    );
    for (const next of script) for (const game of [jumping, ticking]) play(game, [next]);
    expect(jumping.events).toEqual(ticking.events);
    expect(jumping.hash()).toBe(ticking.hash());
    playedMs += jumping.view().timeMs;
  });
  fc.assert(property, { seed: 7, numRuns: triesOf(130) });
  expect(playedMs).toBeGreaterThan(500_000);
});

test.each(['classic', ...MODERN_MODES])(
  'ten idle seconds of %s play only the ticks on which the piece moves',
  (mode) => {
    let asked = 0;
    const counter = defineSystem({ name: 'counter', description: '', dueAtMs: () => (asked++, NEVER), run() {} });
    start({ mode, systems: withSystems(counter) }).advance(10_000);
    expect(asked).toBeLessThan(40);
  },
);

test('a system that says nothing runs on every tick, and what it changes is noticed on the next', () => {
  let runs = 0;
  const run = (world) => void (++runs === 700 && (world.get(Progress).lines = 40));
  const game = start({ mode: 'sprint', systems: withSystems(defineSystem({ name: 'cheat', description: '', run })) });
  game.advance(5000);
  expect([runs, game.view().status, game.view().timeMs]).toEqual([701, 'won', 701]);
});

test('a copy of a timed system with a run of its own runs on every tick, and may call the original', () => {
  let runs = 0;
  const counted = (system) => ({ ...system, run: (world, context) => (runs++, system.run(world, context)) });
  const options = { mode: 'sprint', systems: withSystems(findSystem('wind')) };
  const [plain, wrapped] = [
    start(options),
    start({
      ...options,
      systems: (list) => options.systems(list).map((system) => (system.timing ? counted(system) : system)),
    }),
  ];
  for (const game of [plain, wrapped]) game.advance(30_000);
  expect(wrapped.view()).toEqual(plain.view());
  expect(runs).toBeGreaterThan(30_000 * 8);
});

test('a beat of a fraction of a millisecond keeps time for hours, and its events wait for it', () => {
  const Rang = defineEvent('Rang');
  const bell = defineSystem({
    name: 'bell',
    description: '',
    everyMs: 1000,
    emits: [Rang],
    run: (_, { emit }) => emit(Rang, {}),
  });
  let [frames, rings] = [0, 0];
  const run = (_, { read }) => void (frames++, (rings += read(Rang).length));
  const frame = defineSystem({ name: 'frame', description: '', everyMs: 1000 / 60.0988, reads: [Rang], run });
  createGame({ systems: () => [bell, frame], strict: false }).advance(3 * 3_600_000 + 20);
  expect([frames, rings]).toEqual([Math.floor((3 * 3600 + 0.02) * 60.0988), 3 * 3600]);
});

test("a replay of the release, with the manual's mod that picks a cell by its id, plays as it did", () => {
  const crumble = defineSystem({
    name: 'crumble',
    description: '',
    params: { crumbleEvery: { default: 3, min: 1, max: 20 } },
    state: { pieces: 0 },
    reads: [PieceLocked],
    run(world, { params, state, read, random }) {
      state.pieces += read(PieceLocked).length;
      if (state.pieces < params.crumbleEvery) return;
      state.pieces = 0;
      removeCell(world, world.all(Locked)[random(world.all(Locked).length)]);
    },
  });
  expect(playReplay(fixture('outside-crumble.json'), { catalogue: [crumble] }).view().score).toBe(25_868);
});

test('systems of one frame rate run on the same ticks for a day, whenever they joined', () => {
  const ticks = { first: [], late: [] };
  const [first, late] = Object.keys(ticks).map((name) =>
    defineSystem({
      name,
      framesPerSecond: 60.0988,
      run: ({ clock }) => void (clock.timeMs > 86_399_000 && ticks[name].push(clock.timeMs)),
    }),
  );
  const game = start({ systems: () => [first], strict: false });
  game.advance(1234);
  game.retune([first, late].map((system) => ({ system, params: {} })));
  game.advance(86_400_000 - 1234);
  const lastFrame = Math.floor(86_400 * 60.0988);
  expect([ticks.late.length, ticks.late.at(-1)]).toEqual([60, Math.floor((lastFrame * 10_000_000) / 600_988)]);
  expect(ticks.late).toEqual(ticks.first);
});
