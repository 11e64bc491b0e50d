import { refusal } from '../params';

/** English, or one text for each language. */
export type Written = string | { readonly en: string; readonly [language: string]: string | undefined };

/** English with gaps, as `{ phrase: 'Combo {0}', facts: [3] }`, so that one translation serves for any facts. */
interface Phrase {
  readonly phrase: string;
  readonly facts: readonly (Words | number)[];
}

/** Something for a player to read. What a language lacks stays in English. */
export type Words = Written | Phrase;

/** A language's translations, by their English. */
export type Phrases = Readonly<Record<string, string>>;

export const inEnglish = (words: Words): string => translate(words, 'en', {});

export function translate(words: Words, language: string, phrases: Phrases): string {
  if (typeof words === 'string') return Object.hasOwn(phrases, words) ? phrases[words] : words;
  // English alone is meant as it is written, as a player's own text is.
  if ('en' in words)
    return words[language] ?? (Object.keys(words).length > 1 ? translate(words.en, language, phrases) : words.en);
  return translate(words.phrase, language, phrases).replace(/\{(\d)\}/g, (_gap, index: string) => {
    const fact = words.facts[Number(index)];
    return typeof fact === 'number' ? fact.toLocaleString(language) : translate(fact, language, phrases);
  });
}

export function isPhrase(words: unknown): words is Phrase {
  const { phrase, facts } = Object(words) as Partial<Phrase>;
  return typeof phrase === 'string' && Array.isArray(facts);
}

export function checkWords(name: string, words: unknown): Written {
  const isTable = typeof words === 'object' && words !== null && 'en' in words;
  if ((isTable ? Object.values(words) : [words]).every((text) => typeof text === 'string')) return words as Written;
  throw refusal(name, 'text, or one for each language, as { en: "Grade", fi: "Arvosana" }', words);
}
