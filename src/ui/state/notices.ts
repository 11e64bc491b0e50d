import { signal } from '@preact/signals';
import { texts } from '../texts/en';
import { reasonOf } from '../texts/reason';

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

let told = '';

/** Answers something that the player has just done, in place of the answer before. */
export function tell(message: string): void {
  dismiss(told);
  dismissed.delete(message);
  notify((told = message));
}

/** For when the player has moved on. */
export function dropAnswer(): void {
  dismiss(told);
}

export function reportLoadFailure(error: unknown): void {
  tell(texts.cannotLoad(reasonOf(error)));
}
