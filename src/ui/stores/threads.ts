// The two ends of a worker. Each calls the other's functions through Comlink, over the worker's own channel, so that
// progress and results arrive in order.
import { expose, transferHandlers, wrap, type Endpoint, type Remote, type TransferHandler } from 'comlink';

type Failure = Pick<Error, 'message' | 'cause'>;

// Comlink's own handler leaves out the cause, from which a screen words the error.
transferHandlers.set('throw', {
  ...(transferHandlers.get('throw') as TransferHandler<{ value: Failure }, Failure>),
  serialize: ({ value: { message, cause } }: { value: Failure }) => [{ message, cause }, []],
  deserialize({ message, cause }: Failure): never {
    throw new Error(message, { cause });
  },
});

/** In a worker: offers its jobs to the page, and gives the page's listeners. */
export function serve<Listeners>(jobs: object): Remote<Listeners> {
  expose(jobs);
  const page = wrap<{ onReady: () => void }>(self as Endpoint);
  // The page waits for this, since a job that came while the imports were loading would be lost.
  void page.onReady();
  return page as unknown as Remote<Listeners>;
}

/** On the page: gives a worker's jobs once it has loaded. `failure` is what the error says if it can't. */
export async function connect<Jobs>(worker: Worker, failure: string, listeners: object = {}): Promise<Remote<Jobs>> {
  await new Promise((onReady, reject) => {
    worker.onerror = () => reject(new Error(failure));
    expose({ ...listeners, onReady }, worker);
  });
  return wrap<Jobs>(worker);
}
