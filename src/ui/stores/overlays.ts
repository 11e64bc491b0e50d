import { signal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';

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

export const question = signal<(Question & { readonly answer: (isYes: boolean) => void }) | null>(null);
export const task = signal<Task | null>(null);

/** Any other dialog that belongs to no one screen. */
export const dialog = signal<JSX.Element | null>(null);

export const hasOverlay = (): boolean => (question.value ?? task.value ?? dialog.value) !== null;

/** For when the screen that they belong to is left. */
export function closeDialogs(): void {
  question.peek()?.answer(false);
  dialog.value = null;
}

/** Opens a dialog, which is given the function that closes it. */
export function showDialog(elementOf: (close: () => void) => JSX.Element): void {
  const element = elementOf(() => {
    if (dialog.peek() === element) dialog.value = null;
  });
  dialog.value = element;
}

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

/** Shows the progress of some work. Null if the player cancels it, or if what it is `about` changes meanwhile. */
export async function withProgress<T>(
  title: string,
  work: (onProgress: (share: number) => void, cancelled: AbortSignal) => Promise<T>,
  about?: ReadonlySignal<unknown>,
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
  const first = about?.peek();
  const unwatch = about?.subscribe((now) => now !== first && cancel());
  try {
    return await Promise.race([cancellation, work(onProgress, cancelling.signal)]);
  } finally {
    clearTimeout(timer);
    unwatch?.();
    if (task.peek()?.cancel === cancel) task.value = null;
  }
}
