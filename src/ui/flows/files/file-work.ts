import { checkSize } from '../../../formats/json-text';
import type { FileFormat } from '../../../formats/versions';
import { replayTexts } from '../../i18n/replay-texts';
import { withProgress } from '../../stores/overlays';
import type { FileReport, Jobs } from './file-worker';

/** Has the worker do a job, with its progress shown. Null if the player cancels it. */
export type RunJob = <Job extends keyof Jobs>(
  job: Job,
  ...input: Parameters<Jobs[Job]>
) => Promise<Awaited<ReturnType<Jobs[Job]>> | null>;

/** Lends a worker for some jobs. Ending it stops a merge that is under way, which then changes nothing. */
export async function withFileWorker<T>(work: (run: RunJob) => Promise<T>): Promise<T> {
  const worker = new Worker(new URL('./file-worker.ts', import.meta.url), { type: 'module' });
  const isListening = new Promise((resolve) => worker.addEventListener('message', resolve, { once: true }));

  const run: RunJob = (job, ...[input]) =>
    withProgress(
      replayTexts.jobs[job],
      (onProgress) =>
        new Promise((resolve, reject) => {
          worker.onerror = () => reject(new Error(replayTexts.workerFailed));
          worker.onmessage = ({ data }: MessageEvent<FileReport>) => {
            if ('share' in data) onProgress(data.share);
            else if ('result' in data) resolve(data.result as never);
            else if ('failure' in data) reject(new Error(replayTexts.storage[data.failure]));
            else reject(new Error(data.message, { cause: data.problem }));
          };
          void isListening.then(() => worker.postMessage({ job, input }));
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
