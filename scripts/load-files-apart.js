// A catalogue imports all its files at once, so one mistake in one of them would stop the whole game from loading. Under
// the development server and in the tests, each is imported by itself, and what it throws is handed to the catalogue.

const EAGER_GLOB = /import\.meta\.glob<\w+<\w+>>\(([^()]*), \{ eager: true \}\)/g;

async function importEach(importers) {
  const attempts = Object.entries(importers).map(async ([path, load]) => [
    path,
    await load().catch((failure) => ({ failure })),
  ]);
  return Object.fromEntries(await Promise.all(attempts));
}

export const loadFilesApart = {
  name: 'load-files-apart',
  apply: 'serve',
  enforce: 'pre',
  transform(code, id) {
    if (!/\/src\/(rulesets|modes|modes\/first|pieces)\/[\w-]*catalogue\.ts(\?|$)/.test(id)) return null;
    if (code.search(EAGER_GLOB) < 0) this.error('This catalogue has changed. Bring the pattern up to date.');
    return `${code.replace(EAGER_GLOB, '(await importEach(import.meta.glob($1)))')}\n${importEach}`;
  },
};
