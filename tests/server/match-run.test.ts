import { afterEach, expect, test, vi } from 'vitest';
import { MatchRun } from '../../src/server/rooms/match-run';

/** Threads that answer each task as the test says for its match. */
const { answers, threads } = vi.hoisted(() => ({ answers: new Map(), threads: [] }));
vi.mock('../../src/server/threads', async (original) => ({
  ...(await original()),
  startThreads() {
    threads.push({
      run: ({ id }) => answers.get(id)?.() ?? Promise.resolve([]),
      destroy: vi.fn(async () => undefined),
    });
    return threads.at(-1);
  },
  stopThreads: (thread) => thread.destroy(),
}));

vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
const runs: MatchRun[] = [];
const begin = (id: string, isBuiltIn = false) => runs[runs.push(new MatchRun({ id }, isBuiltIn, () => undefined)) - 1];
afterEach(() => runs.forEach((run) => run.stop()));

test('a ruleset that falls behind is stopped with its thread, and a fault stops one match alone', async () => {
  answers.set('heavy', () => new Promise(() => undefined));
  answers.set('faulty', () => Promise.reject(new Error('two\nlines')));
  const all = [begin('heavy'), begin('light'), begin('faulty', true), begin('usual', true)];
  await vi.advanceTimersByTimeAsync(5200);
  expect(all.map(({ log }) => log.at(-1)?.reason)).toEqual(['tooHeavy', undefined, 'fault', undefined]);
  expect(threads.map(({ destroy }) => destroy.mock.calls.length)).toEqual([1, 0, 0]);
  expect(logged.mock.calls.flat()).toEqual([
    expect.stringMatching(/^\S+ match faulty: Error: two \| lines[^\n]*$/),
    expect.stringMatching(/match heavy: Its rules/),
  ]);
});

test('past 16 matches under rulesets, only the built-in modes can start', () => {
  for (let count = 0; count < 16; count++) begin(`own ${count}`);
  expect(() => begin('one more')).toThrow(/busy/);
  expect(begin('usual', true).isOver).toBe(false);
});
