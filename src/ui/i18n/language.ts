import { batch, signal } from '@preact/signals';
import type { Settings } from '../../formats/settings';
import type { Translation } from './fi/translation';
import { locale } from './locale';

/** Null for English, whose tables come with the screens that use them. */
export const translation = signal<Translation | null>(null);

/** A table in the language of the moment. A component that reads it renders again when that changes. */
export function inLanguage<T extends object>(english: T, pick: (tables: Translation) => T): T {
  return new Proxy(english, {
    get: (_, key) => (translation.value ? pick(translation.value) : english)[key as keyof T],
  });
}

/** The text for a name that comes from outside the table, such as that of a mode. */
export function lookUp<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** The first of the browser's tags that is in the chosen language, or in any that the game has. */
export function chooseLocale(choice: Settings['language'], browserTags: readonly string[]): string {
  const wanted = choice === 'browser' ? ['en', 'fi'] : [choice];
  return (
    browserTags.find((tag) => /^[a-z]{2}(-[a-z]{2})?$/i.test(tag) && wanted.includes(tag.slice(0, 2))) ?? wanted[0]
  );
}

let latest = '';

export async function speak(choice: Settings['language']): Promise<void> {
  const tag = (latest = chooseLocale(choice, navigator.languages));
  const tables = tag.startsWith('fi') ? (await import('./fi/translation')).FINNISH : null;
  if (tag !== latest) return;
  document.documentElement.lang = tag.slice(0, 2);
  batch(() => {
    locale.value = tag;
    translation.value = tables;
  });
}
