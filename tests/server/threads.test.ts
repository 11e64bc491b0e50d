import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { ONE_THREAD, startThreads, stopThreads } from '../../src/server/threads';

test('answers that are on their way when a thread is stopped are no fault', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const thread = startThreads('../../tests/server/echo-worker', ONE_THREAD);
  expect(await thread.run('awake')).toBe('awake');
  const [first, ...rest] = [1, 2, 3].map((task) => thread.run(task));
  // Holds this thread up, so that all three answers wait for it.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
  await Promise.allSettled([first.then(() => stopThreads(thread)), ...rest]);
  await setTimeout(50);
  expect(logged.mock.calls).toEqual([]);
});
