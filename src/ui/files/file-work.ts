import { checkSize } from '../../formats/reading/json-size';
import type { FileFormat } from '../../formats/reading/versions';
import { replayTexts } from '../../locales/en/replays';
import { withProgress } from '../stores/overlays';
import { connect } from '../stores/threads';
import type { FileListeners, Jobs } from './file-worker';

/** Has the worker do a job, with its progress shown. Null if the player cancels it. */
export type RunJob = <Job extends keyof Jobs>(
  job: Job,
  ...input: Parameters<Jobs[Job]>
) => Promise<Awaited<ReturnType<Jobs[Job]>> | null>;

/** Lends a worker for some jobs. Ending it stops a merge that is under way, which then changes nothing. */
export async function withFileWorker<T>(work: (run: RunJob) => Promise<T>): Promise<T> {
  const worker = new Worker(new URL('./file-worker.ts', import.meta.url), { type: 'module' });
  let current: FileListeners;
  const connecting = connect<Jobs>(worker, replayTexts.workerFailed, {
    onProgress: (share) => current.onProgress(share),
    onFailure: (failure) => current.onFailure(failure),
  } satisfies FileListeners);

  const run: RunJob = (job, ...[input]) =>
    withProgress(
      replayTexts.jobs[job],
      (onProgress) =>
        new Promise((resolve, reject) => {
          current = { onProgress, onFailure: (failure) => reject(new Error(replayTexts.storage[failure])) };
          connecting.then((jobs) => jobs[job](input as never) as never).then(resolve, reject);
        }),
    );
  try {
    return await work(run);
  } finally {
    worker.terminate();
  }
}

/** The text of a file of one format. Null if the player cancels the wait. */
export async function textOfFile(file: Blob, format: FileFormat): Promise<string | null> {
  checkSize(file.size, format);
  return withFileWorker((run) => run('text', file));
}
