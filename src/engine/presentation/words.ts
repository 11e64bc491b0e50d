import { refusal } from '../params';

/** Something for a player to read: English, or one text for each language. A language that is missing gets the English. */
export type Words = string | { readonly en: string; readonly [language: string]: string | undefined };

export const inEnglish = (words: Words): string => (typeof words === 'string' ? words : words.en);

/** `phrases` has translations by their English, for the words that bring none of their own. */
export function translate(words: Words, language: string, phrases: Readonly<Record<string, string>>): string {
  if (typeof words !== 'string') return words[language] ?? words.en;
  return Object.hasOwn(phrases, words) ? phrases[words] : words;
}

export function checkWords(name: string, words: unknown): Words {
  const isTable = typeof words === 'object' && words !== null && 'en' in words;
  if ((isTable ? Object.values(words) : [words]).every((text) => typeof text === 'string')) return words as Words;
  throw refusal(name, 'text, or one for each language, as { en: "Grade", fi: "Arvosana" }', words);
}
