import { readFileSync } from 'node:fs';

/** The code blocks of one language on a page of the manual. */
export function codeBlocks(page: string, language: string) {
  return [...readFileSync(`docs/${page}`, 'utf8').matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, 'g'))].map(
    ([, code]) => code,
  );
}
