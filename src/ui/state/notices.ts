import { signal } from '@preact/signals';
import { texts } from '../texts/en';

/** Messages that stay on the page until they are dismissed. */
export const notices = signal<readonly string[]>([]);

const dismissed = new Set<string>();

/** Lets dismissed messages come back, for when there is something new to lose. */
export function forgetDismissals(): void {
  dismissed.clear();
}

export function notify(message: string): void {
  if (!notices.value.includes(message) && !dismissed.has(message)) notices.value = [...notices.value, message];
}

export function dismiss(message: string): void {
  dismissed.add(message);
  notices.value = notices.value.filter((other) => other !== message);
}

export function reportLoadFailure(error: unknown): void {
  forgetDismissals();
  notify(texts.cannotLoad(error instanceof Error ? error.message : String(error)));
}
