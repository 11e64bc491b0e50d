import { signal } from '@preact/signals';

/** Messages that stay on the page until they are dismissed. */
export const notices = signal<readonly string[]>([]);

export function notify(message: string): void {
  if (!notices.value.includes(message)) notices.value = [...notices.value, message];
}

export function dismiss(message: string): void {
  notices.value = notices.value.filter((other) => other !== message);
}
