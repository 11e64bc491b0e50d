/** English, and each folder here that translates it. Only their names are read, so none of them is loaded. */
export const LANGUAGES = ['en', ...Object.keys(import.meta.glob('./*/site.ts')).map((path) => path.split('/')[1])];

export const languageOf = (tag: string): string => tag.split('-')[0];

/** The first of the browser's tags that is in the chosen language, or in any that the game has. */
export function chooseLocale(choice: string, browserTags: readonly string[]): string {
  const wanted = choice === 'browser' ? LANGUAGES : [choice];
  return browserTags.find((tag) => /^[a-z]+(-[a-z]{2})?$/i.test(tag) && wanted.includes(languageOf(tag))) ?? wanted[0];
}
