// The tab's own storage carries what is on the screen over a reload. Nothing that is only here counts as saved.
import { signal, type Signal } from '@preact/signals';

const PREFIX = 'cellfall-';

export function keepInTab(key: string, value: unknown): void {
  try {
    sessionStorage.removeItem(PREFIX + key);
    if (value !== null) sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // It is too large, or storage is refused. A reload then goes to the screen above.
  }
}

/** Null if there is none, or if `check` throws, as it may for what another release has left. */
export function readFromTab<T>(key: string, check: (kept: never) => T): T | null {
  try {
    return check(JSON.parse(sessionStorage.getItem(PREFIX + key) ?? '') as never);
  } catch {
    return null;
  }
}

/** A signal that keeps its value over a reload. */
export function tabSignal<T>(key: string, first: T, check = (kept: never): T => kept): Signal<T> {
  const value = signal(readFromTab(key, check) ?? first);
  value.subscribe((next) => keepInTab(key, next));
  return value;
}

/** What it keeps is read as screens open, with no time to wait. */
export function tabHasScripts(): boolean {
  try {
    return Object.values<string>(sessionStorage).some((text) => text.includes('"scripts":'));
  } catch {
    return false;
  }
}

/** Also what the tabs share beside the database. */
export function forgetTabs(): void {
  for (const storage of [sessionStorage, localStorage])
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
}
