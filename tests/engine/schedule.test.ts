import { expect, test } from 'vitest';
import { defineEvent } from '../../src/engine/event';
import { Schedule } from '../../src/engine/schedule';
import { hashWorld } from '../../src/engine/snapshot';
import { defineSystem, type System } from '../../src/engine/system';
import { World } from '../../src/engine/world';

const Rang = defineEvent<{ atMs: number }>('Rang');

const bell = defineSystem({
  name: 'bell',
  description: 'Rings on the second tick.',
  emits: [Rang],
  run(world, { emit }) {
    if (world.clock.timeMs === 2) emit(Rang, { atMs: 2 });
  },
});

const ear = (name: string, log: string[]) =>
  defineSystem({
    name,
    description: 'Notes each ring.',
    reads: [Rang],
    run(world, { read }) {
      for (const { atMs } of read(Rang)) log.push(`${name} heard ${atMs} at ${world.clock.timeMs}`);
    },
  });

function schedule(systems: System[], world = new World()) {
  return new Schedule(
    world,
    systems.map((system) => ({ system, params: {} })),
  );
}

test('each reader sees each event once, at its next run', () => {
  const log: string[] = [];
  schedule([ear('before', log), bell, ear('after', log)]).advance(10);
  expect(log).toEqual(['after heard 2 at 2', 'before heard 2 at 3']);
});

test('frame systems run only in a frame, and their state is outside the hash', () => {
  const frames: number[] = [];
  const painter = defineSystem({
    name: 'painter',
    description: '',
    phase: 'frame',
    state: { count: 0 },
    run: (_world, { state }) => void frames.push(++state.count),
  });
  const world = new World();
  const running = schedule([painter], world);
  running.advance(5);
  const hash = hashWorld(world);
  running.frame();
  running.frame();
  expect(frames).toEqual([1, 2]);
  expect(hashWorld(world)).toBe(hash);
});

test('the last tick runs to its end, and its first verdict stands', () => {
  const log: string[] = [];
  const world = new World();
  const judge = (verdict: 'won' | 'lost') =>
    defineSystem({
      name: verdict,
      description: '',
      run({ clock }) {
        if (clock.timeMs === 2) clock.status = verdict;
      },
    });
  schedule([bell, judge('won'), judge('lost'), ear('late', log)], world).advance(10);
  expect([world.clock, log]).toEqual([{ timeMs: 2, status: 'won' }, ['late heard 2 at 2']]);
});

test("one system's random draws don't change another's", () => {
  const drawer = (name: string, log: number[]) =>
    defineSystem({ name, description: '', run: (_world, { random }) => void log.push(random(1000)) });
  const [alone, together, other]: number[][] = [[], [], []];
  schedule([drawer('a', alone)]).advance(20);
  schedule([drawer('b', other), drawer('a', together)]).advance(20);
  expect(together).toEqual(alone);
  expect(other).not.toEqual(alone);
});

test('a failing system is named, and so is an event that it did not declare', () => {
  expect(() => schedule([{ ...bell, emits: [] }]).advance(2)).toThrow(
    'The system "bell" failed: add Rang to its "emits" list.',
  );
});

test.each([
  [{ name: 'two words' }, "A system's name must be"],
  [{ run: undefined }, 'bell.run must be a function'],
  [{ phase: 'late' }, 'bell.phase must be one of "tick", "frame"'],
  [{ phase: 'frame' }, "can't use events or actions"],
  [{ params: { size: 8 } }, 'bell.size must be declared as { default, min, max }'],
  [{ params: { size: { default: 8 } } }, 'bell.size must be declared as'],
  [{ parms: {} }, 'A system has no "parms"'],
  [{ params: { size: { default: 0, min: 1, max: 9 } } }, 'bell.size must be a whole number from 1 to 9; got 0'],
])('a bad declaration is refused: %j', (change, message) => {
  expect(() => defineSystem({ ...bell, ...change } as never)).toThrow(message);
});
