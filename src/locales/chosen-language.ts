import { batch, signal } from '@preact/signals';
import { translate, type Words } from '../engine/presentation/words';
import { locale } from './format';
import { chooseLocale, languageOf } from './languages';

type Tables = Readonly<Partial<Record<string, object>>>;

const TRANSLATIONS = import.meta.glob<Tables>('./*/site.ts', { import: 'site' });

/** None for English, whose tables come with the screens that use them. */
const translation = signal<Tables>({});

/** A table of the language of the moment. A component that reads it renders again when that changes. */
export const tableOf = <T extends object>(name: string, english: T): T => (translation.value[name] ?? english) as T;

/** The same, to keep. Read a text as it is shown, not once at the top of a module: the language can change. */
export function inLanguage<T extends object>(name: string, english: T): T {
  return new Proxy(english, { get: (_, key) => tableOf(name, english)[key as keyof T] });
}

/** What a system, a mode, or a file that comes with the game has declared, in the language of the moment. */
export const say = (words: Words): string => translate(words, languageOf(locale.value), tableOf('phrases', {}));

/** The text for a name that comes from outside the table, such as that of a mode. */
export function lookUp<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

let latest = '';

/** Loads the language that a setting stands for, and changes to it. */
export async function speak(choice: string): Promise<void> {
  const tag = (latest = chooseLocale(choice, navigator.languages));
  const tables = await lookUp(TRANSLATIONS, `./${languageOf(tag)}/site.ts`)?.();
  if (tag !== latest) return;
  document.documentElement.lang = languageOf(tag);
  batch(() => {
    locale.value = tag;
    translation.value = tables ?? {};
  });
}
