import { Piscina } from 'piscina';
import { logFault } from './log';

type Options = ConstructorParameters<typeof Piscina>[0];

/** So that work which a visitor chooses yields to the thread that relays, and can't take all the memory. */
export const UNTRUSTED: Options = { niceIncrement: 10, resourceLimits: { maxOldGenerationSizeMb: 256 } };

/** One thread, which keeps its state and takes its tasks in order. */
export const ONE_THREAD: Options = { minThreads: 1, maxThreads: 1, concurrentTasksPerWorker: Number.MAX_SAFE_INTEGER };

/** Starts threads that run a worker's default export. The build puts each worker beside the command. */
export function startThreads<Task, Result>(worker: string, options: Options): Piscina<Task, Result> {
  const filename = new URL(`${worker}.js`, import.meta.url).href;
  // With atomics a thread sleeps between tasks, and would not hear the database answer.
  const threads = new Piscina<Task, Result>({ filename, atomics: 'disabled', recordTiming: false, ...options });
  threads.on('error', (error: unknown) => logFault(worker, error));
  return threads;
}

/** Piscina takes the answers that were on their way for errors, so none is logged from here on. */
export function stopThreads<Task, Result>(threads: Piscina<Task, Result>): Promise<void> {
  threads.removeAllListeners('error').on('error', () => undefined);
  return threads.destroy();
}
