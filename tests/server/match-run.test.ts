import { afterEach, expect, test, vi } from 'vitest';
import { MatchRun } from '../../src/server/rooms/match-run';
import playAll from '../../src/server/rooms/match-worker';
import { Lobby } from '../../src/server/rooms/lobby';

/** Threads that work here, but for one that is given the match named `hung`. */
const threads = vi.hoisted(() => []);
vi.mock('node:timers/promises', () => ({ setTimeout: async () => undefined }));
vi.mock('../../src/server/threads', async (original) => ({
  ...(await original()),
  startThreads() {
    let hangs = false;
    const run = async (tasks) => {
      hangs ||= tasks.includes('"hung"');
      return hangs ? new Promise(() => undefined) : playAll(tasks);
    };
    return threads[threads.push({ run, destroy: vi.fn(async () => undefined) }) - 1];
  },
  stopThreads: (thread) => thread.destroy(),
}));

vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
const runs: MatchRun[] = [];
afterEach(() => runs.forEach((run) => run.stop('closing')));

const lobby = new Lobby();
for (const id of [0, 1]) {
  lobby.admit(id, 'Ada');
  lobby.change(id, { isReady: true });
}
const begin = (id: string, isBuiltIn = false, terms = {}) =>
  runs[runs.push(new MatchRun({ ...lobby.terms(), id, ...terms }, isBuiltIn, () => undefined)) - 1];
const reasonOf = ({ log }: MatchRun) => JSON.parse(log.partFrom(log.length - 1).at(-1)).reason;

test('a fault stops one match alone, and a thread that hangs is the server’s fault', async () => {
  const all = [begin('hung'), begin('faulty', true, { systems: [{ name: 'two\nlines' }] }), begin('usual', true)];
  await vi.advanceTimersByTimeAsync(61_000);
  expect(all.map(reasonOf)).toEqual(['fault', 'fault', undefined]);
  expect(threads.map(({ destroy }) => destroy.mock.calls.length)).toEqual([1, 0]);
  expect(logged.mock.calls.flat()).toEqual([
    expect.stringMatching(/^\S+ match faulty: Error: [^\n]*$/),
    expect.stringMatching(/matches: Its thread does not answer/),
  ]);
});

test('past 16 matches under rulesets, only the built-in modes can start', () => {
  for (let count = 0; count < 16; count++) begin(`own ${count}`);
  expect(() => begin('one more')).toThrow(/busy/);
  expect(begin('usual', true).isOver).toBe(false);
});

test('the built-in modes get another thread once one is full, and go back to the first when it has room', () => {
  const before = threads.length;
  const [first] = Array.from({ length: 251 }, (_, count) => begin(`usual ${count}`, true));
  expect(threads).toHaveLength(before + 1);
  first.stop('closing');
  for (let count = 0; count < 250; count++) begin(`later ${count}`, true);
  expect(threads).toHaveLength(before + 1);
});
