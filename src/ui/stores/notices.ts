import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { reasonOf } from '../../locales/reason';
import { texts } from '../../locales/en/core';

const TOAST_MS = 1500;

/** Messages that stay on the page until they are dismissed. Each is worded when it is shown. */
export const notices = signal<readonly (() => string)[]>([]);
/** A word that shows for a moment. */
export const toasted = signal('');
/** For screen readers alone. */
export const announced = signal('');

const dismissed = new Set<string>();
let told = '';
let isToldAhead = false;
let toastTimer = 0;

/** Lets dismissed messages come back, for when there is something new to lose. */
export function forgetDismissals(): void {
  dismissed.clear();
}

export function notify(message: () => string): void {
  const isKnown = dismissed.has(message()) || notices.value.some((other) => other() === message());
  if (!isKnown) notices.value = [...notices.value, message];
}

export function dismiss(message: string): void {
  dismissed.add(message);
  notices.value = notices.value.filter((other) => other() !== message);
}

/** Answers something that the player has just done. It stays until the next answer, or the next screen. */
export function tell(message: string): void {
  dismiss(told);
  dismissed.delete((told = message));
  isToldAhead = false;
  notify(() => message);
}

/** Likewise, but it is for the screen that is about to open. */
export function tellAhead(message: string): void {
  tell(message);
  isToldAhead = true;
}

/** For when the player has moved on, or has changed what the answer was about. */
export function dropAnswer(): void {
  if (!isToldAhead) dismiss(told);
  isToldAhead = false;
}

export function toast(message: string): void {
  toasted.value = message;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (toasted.value = ''), TOAST_MS);
}

/** Says something for as long as a component is on the page. */
export function useAnnouncement(message: string): void {
  useEffect(() => {
    announced.value = message;
    return () => void (announced.value = '');
  }, [message]);
}

export function reportLoadFailure(error: unknown): void {
  tell(texts.cannotLoad(reasonOf(error)));
}
