import type { Remote } from 'comlink';
import { levelTexts } from '../../locales/en/levels';
import { connect } from '../stores/threads';
import type { jobs } from './solver-worker';

export interface Solver {
  readonly jobs: Promise<Remote<typeof jobs>>;
  /** What it was asked is then never answered. */
  readonly stop: () => void;
}

/** The solver, on a thread of its own. */
export function startSolver(onProgress?: (share: number) => void): Solver {
  const worker = new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
  return {
    jobs: connect<typeof jobs>(worker, levelTexts.solver.failed, { onProgress }),
    stop: () => worker.terminate(),
  };
}

let shared: Solver | null = null;

/** One that serves game after game. Each of its jobs is short. */
export function sharedSolver(): Solver['jobs'] {
  const solver = (shared ??= startSolver());
  solver.jobs.catch(() => (shared = null));
  return solver.jobs;
}
