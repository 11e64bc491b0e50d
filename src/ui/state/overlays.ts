import { signal } from '@preact/signals';

export interface Question {
  readonly title: string;
  readonly text: string;
  /** The label of the button that goes ahead. */
  readonly yes: string;
}

export interface Task {
  readonly title: string;
  /** From 0 to 1. */
  readonly share: number;
  readonly cancel: () => void;
}

/** Work that is over sooner than this shows no progress. */
const QUICK_MS = 200;
const SLICE_MS = 25;

export const question = signal<(Question & { readonly answer: (isYes: boolean) => void }) | null>(null);
export const task = signal<Task | null>(null);

export const hasOverlay = (): boolean => question.value !== null || task.value !== null;

/** Asks before something that can't be undone. */
export function ask(asked: Question): Promise<boolean> {
  question.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (isYes: boolean): void => {
      question.value = null;
      resolve(isYes);
    };
    question.value = { ...asked, answer };
  });
}

/** Shows the progress of some work. Null if the player cancels it. */
export async function withProgress<T>(
  title: string,
  work: (onProgress: (share: number) => void, cancelled: AbortSignal) => Promise<T>,
): Promise<T | null> {
  const cancelling = new AbortController();
  const cancel = (): void => cancelling.abort();
  let state: Task = { title, share: 0, cancel };
  const timer = setTimeout(() => (task.value = state), QUICK_MS);
  const onProgress = (share: number): void => {
    state = { ...state, share };
    if (task.peek()?.cancel === cancel) task.value = state;
  };
  const cancellation = new Promise<null>((resolve) => cancelling.signal.addEventListener('abort', () => resolve(null)));
  try {
    return await Promise.race([cancellation, work(onProgress, cancelling.signal)]);
  } finally {
    clearTimeout(timer);
    if (task.peek()?.cancel === cancel) task.value = null;
  }
}

/** Calls `step` until it says that the share done is 1, and lets the page breathe in between. False if cancelled. */
export async function inSlices(title: string, step: () => number): Promise<boolean> {
  const isDone = await withProgress(title, async (onProgress, cancelled) => {
    let restAtMs = performance.now() + SLICE_MS;
    for (let share = step(); share < 1 && !cancelled.aborted; share = step()) {
      if (performance.now() < restAtMs) continue;
      onProgress(share);
      await nextTask();
      restAtMs = performance.now() + SLICE_MS;
    }
    return true;
  });
  return isDone ?? false;
}

/** Not a timer, which a hidden tab runs only once a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}
